-- The zone of a time that an organiser types without one: an IANA name, or an offset such as `UTC+05:30`.
ALTER TABLE servers ADD COLUMN time_zone TEXT;
