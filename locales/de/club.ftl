### Club life: seasons, the bot's one channel, the daily puzzle, the list of bans, and exports.

command-morris-admin-end-all = Alle Partien und Herausforderungen eines Mitglieds auf diesem Server beenden
command-morris-admin-bans = Auflisten, wer vom Spielen ausgeschlossen ist
command-morris-admin-season = Eine neue Wertungssaison beginnen und die alte Tabelle behalten
command-morris-admin-export = Die öffentlichen Partien dieses Servers als Datei
option-admin-channel = Meine öffentlichen Beiträge auf diesen Kanal und seine Threads beschränken
option-admin-any-channel = Mich wieder in jedem Kanal schreiben lassen
option-admin-daily-puzzle = Das Tagesrätsel hier senden, oder in meinem festen Kanal, falls es einen gibt
option-admin-loses = Das Mitglied verliert jede Partie (Standard: Sie werden annulliert)
option-admin-after = Nur Partien mit einer höheren Nummer
option-season = Die Nummer einer früheren Saison (Standard: die laufende)

## One channel

settings-channel = Öffentliche Beiträge: **nur in** { $channel }
settings-channel-needs = -# Von hier kann ich den Kanal nicht prüfen: Ich muss ihn ansehen und dort Nachrichten und Dateien senden dürfen.
settings-any-channel = Öffentliche Beiträge: **in jedem Kanal**
note-elsewhere = -# Nur du siehst das: Öffentlich schreibe ich auf diesem Server nur in { $channel }.
refused-elsewhere = Öffentlich schreibe ich auf diesem Server nur in { $channel }. Bitte mach das dort.

## The daily puzzle

settings-puzzle = Tagesrätsel: **erscheint in** { $channel }, um Mitternacht UTC
settings-no-puzzle = Tagesrätsel: **wird nicht gesendet**
puzzle-title-daily = 🧩 **Tagesrätsel** (Nr. { $number }) · { $difficulty }
puzzle-button-solve = Für dich allein lösen

## Seasons

season-question = Saison { $number } beenden und die nächste beginnen? Alle Wertungen hier fangen neu an, laufende Partien zählen für die neue Saison. Die alte Tabelle bleibt. Das lässt sich nicht rückgängig machen.
season-begun = Saison { $number } hat begonnen. `/morris leaderboard season:{ $last }` zeigt die alte Tabelle.
season-kept = Saison { $number } geht weiter.
season-current = Saison { $number }. Die Option `season` zeigt frühere.
season-past = Saison { $number }, beendet am { $when }.
season-empty = Darin hat niemand eine gewertete Partie beendet.
season-unknown = Diese Saison gibt es nicht: Dieser Server ist in Saison { $number }.

## Bans, ending games and exports

bans-title = { $count ->
    [0] Hier ist niemand vom Spielen ausgeschlossen.
   *[other] **Hier vom Spielen ausgeschlossen: { $count }**
}
bans-forgotten = Nicht genannt, weil sie vergessen werden wollten: { $count }. `unban` geht auch für sie.
ended-none = { $member } hat auf diesem Server keine laufende Partie oder Herausforderung.
ended-as-void = Die Partien von { $member } hier sind annulliert, die Herausforderungen abgesagt: { $games }.
ended-as-losses = { $member } verliert die Partien hier, die Herausforderungen sind abgesagt: { $games }.
export-games = { $games ->
    [0] Es gibt keine Partien zu exportieren.
   *[other] Partien in dieser Datei: { $games }.
}
export-rest = Mehr passen nicht in eine Datei. `/morris-admin export after:{ $number }` liefert die nächsten.
file-not-sent = Discord hat die Datei nicht angenommen. Versuch es in einem Kanal, in dem ich Dateien anhängen darf.
