### Model-written.

command-morris-admin = Verwalte Mühle auf diesem Server
command-morris-admin-settings = Zeige oder ändere die Einstellungen dieses Servers
command-morris-admin-end = Gib einer Partie ein Ergebnis, korrigiere es oder annulliere sie
command-morris-admin-ban = Sperre ein Mitglied für Partien auf diesem Server
command-morris-admin-unban = Lass ein gesperrtes Mitglied wieder spielen
option-admin-threads = Jede neue Partie bekommt einen eigenen Thread
option-admin-rated = Gewertete Partien erlauben
option-admin-game = Die Nummer der Partie
option-admin-result = Wie sie endet (Standard: Void, macht auch die Wertungsänderung rückgängig)
option-admin-member = Das Mitglied

settings-title = **Einstellungen für diesen Server**
settings-threads-on = Ein Thread pro Partie: **an**
settings-threads-off = Ein Thread pro Partie: **aus**
settings-rated-on = Gewertete Partien: **erlaubt**
settings-rated-off = Gewertete Partien: **nicht erlaubt**
settings-language = Sprache der Bretter: **{ $language }**
settings-language-automatic = Sprache der Bretter: **die Sprache dessen, der die Partie beginnt**, in einem Community-Server dessen Sprache
option-admin-language = Die Sprache der Bretter (Automatic: die des Startenden oder des Community-Servers)
settings-threads-lack = ⚠️ In diesem Kanal fehlt mir: { $permissions }. Bis ich das darf, bleiben Partien hier im Kanal.
line-thread = Brett: { $thread }

end-awarded = 🏆 **{ $side } gewinnt:** { $winner }, durch Entscheidung eines Admins.
end-ruled-draw = 🤝 **Remis** durch Entscheidung eines Admins.
challenge-cancelled = Herausforderung #{ $game } ({ $host }) wurde von einem Admin ohne Ergebnis abgebrochen.
refused-already-void = Diese Partie ist schon annulliert.
refused-only-voidable = Eine beendete Partie gegen den Computer kann kein anderes Ergebnis bekommen. Lass `result` weg, um sie zu annullieren.
refused-same-result = Diese Partie hat dieses Ergebnis schon.
ruling-question = Diese Partie ist vorbei. { $result ->
    [white] Ihr Ergebnis in **Weiß gewinnt** ändern?
    [black] Ihr Ergebnis in **Schwarz gewinnt** ändern?
    [draw] Ihr Ergebnis in **Remis** ändern?
   *[void] Sie **annullieren**, sodass sie nicht zählt?
} Wertungen und Tabellen werden angepasst, aber seither ausgeloste Partien bleiben.

banned = { $member } kann auf diesem Server nicht mehr spielen. `/morris-admin unban` hebt die Sperre auf.
banned-already = { $member } ist auf diesem Server schon für Partien gesperrt.
banned-live-games = Die laufenden Partien des Mitglieds bleiben hier offen: { $games }. Es kann aufgeben, aber nicht ziehen, also läuft seine Zeit ab. `/morris-admin end` beendet eine Partie sofort.
unbanned = { $member } kann auf diesem Server wieder spielen.
unbanned-already = { $member } ist auf diesem Server nicht für Partien gesperrt.
refused-not-an-admin = Dieser Befehl geht nur auf einem Server und mit der Berechtigung „Server verwalten“.
refused-ban-bot = Bots können nicht spielen, also gibt es nichts zu sperren.
refused-banned = Ein Admin hat dich auf dem Server dieser Partie fürs Spielen gesperrt. Deine Partien dort kannst du noch aufgeben.
refused-opponent-banned = Dein Gegner kann auf diesem Server nicht spielen.
refused-rated-not-allowed = Dieser Server erlaubt keine gewerteten Partien. Eine Herausforderung ohne `rated` geht.
