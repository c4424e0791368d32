-- The language that a server's admins chose for its boards. Without one, Discord's setting decides.
ALTER TABLE servers ADD COLUMN language TEXT;
