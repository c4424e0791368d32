-- A level may now be 'perfect', which older versions cannot read.
-- A seat is demoted when Perfect has lost the use of its solution and plays on as Expert.
ALTER TABLE seats ADD COLUMN demoted INTEGER NOT NULL DEFAULT 0;
