### Tournaments.

command-morris-tournament = Turniere ausrichten und verfolgen
command-morris-tournament-create = Die Anmeldung zu einem Turnier in diesem Kanal öffnen (Turnierleitung)
command-morris-tournament-standings = Teilnehmer und Tabelle eines Turniers zeigen
command-morris-tournament-list = Die Turniere dieses Servers auflisten
command-morris-tournament-edit = Name, Beginn, Uhr oder Länge eines Turniers ändern (Turnierleitung)
command-morris-tournament-pause = Keine neuen Partien beginnen, bis du fortsetzt (Turnierleitung)
command-morris-tournament-resume = Nach einer Pause fortsetzen, oder hierher verlegen, wenn der Kanal fehlt (Turnierleitung)
command-morris-tournament-end = Das Ergebnis einer Turnierpartie festlegen oder korrigieren (Turnierleitung)
command-morris-tournament-cancel = Ein Turnier absagen (Turnierleitung)
command-morris-tournament-remove = Jemanden endgültig ausschließen oder nach dem Ende disqualifizieren (Turnierleitung)
command-morris-tournament-export = Die Partien eines Turniers und seine Kreuztabelle für eine Tabellenkalkulation
option-tournament-name = Der Name des Turniers
option-tournament-format = Swiss: einige Runden (Standard). Round robin: jeder gegen jeden. Arena: auf Zeit. Oder K.-o.-System
option-tournament-clock = Minuten+Zuschlag, oder für eine Liga Tage pro Zug wie 3d (Standard: 5+3)
option-tournament-rounds = Nur Swiss: die Zahl der Runden (Standard: passend zur Teilnehmerzahl)
option-tournament-minutes = Nur Arena: die Dauer (Standard: 30)
option-tournament-starts = Etwa 20 min, 19:30 MEZ oder morgen 20 Uhr (Standard: wenn du Starten drückst)
option-tournament-rated = Ob die Partien auf diesem Server gewertet werden (Standard: nein)
option-tournament-tournament = Name oder Nummer des Turniers (ohne Angabe: das aktuelle)
option-tournament-player = Die Person; eine laufende Partie verliert sie kampflos
option-tournament-game = Die Nummer der Partie
option-tournament-result = Wie sie endet (Standard: Void, dann zählt sie für niemanden)

## The card. $when is a time that Discord writes, such as "in 4 minutes".

button-join = Mitspielen
button-leave = Aussteigen
button-start = Starten
button-standings = Tabelle
button-check-in = Ich bin da
tournament-number = Turnier { $number }
tournament-format = { $format ->
    [round-robin] Rundenturnier
    [double-round-robin] Doppelrundenturnier
    [knockout] K.-o.-System
    [arena] Arena
   *[swiss] Schweizer System
}
tournament-rounds = { $count ->
    [one] 1 Runde
   *[other] { $count } Runden
}
tournament-minutes = Dauer { $minutes } Min.
tournament-sign-up = Drücke **Mitspielen**. Es geht los, wenn die Turnierleitung **Starten** drückt.
tournament-sign-up-until = Drücke **Mitspielen**. Beginn: { $when }.
tournament-players = { $count ->
    [0] Niemand ist angemeldet.
   *[other] **Angemeldet ({ $count }):** { $players }
}
tournament-more = …und { $count } weitere.
tournament-explained = -# { $format ->
    [round-robin] Alle spielen einmal gegen alle.
    [double-round-robin] Alle spielen zweimal gegen alle, einmal mit jeder Farbe.
    [knockout] Du spielst zwei Partien gegen jeden Gegner, und nur wer gewinnt, kommt weiter.
    [arena] Komm und geh, wie du willst: Du spielst wieder, sobald jemand frei ist.
   *[swiss] Jede Runde triffst du auf jemanden mit ähnlich vielen Punkten. Niemand scheidet aus.
} Ich pinge dich zu jeder Partie.
tournament-round = **Runde { $round } von { $total }** · Laufende Partien: { $games }
tournament-next-round = **Runde { $round } von { $total }** beginnt { $when }.
tournament-next-games = Die nächsten Partien beginnen { $when }.
tournament-games = Laufende Partien: { $games }
tournament-paused = ⏸️ **Pausiert:** Nichts Neues beginnt, bis die Turnierleitung `/morris-tournament resume` nutzt.
tournament-needs = ⚠️ { $reason ->
    [channel-gone] **Wartet:** Der Kanal existiert nicht mehr. Die Turnierleitung kann das Turnier mit `/morris-tournament resume` in einem anderen Kanal dorthin verlegen.
    [refused] **Partie #{ $game } wartet:** Discord lehnt ihre Nachrichten ab, ich versuche es weiter. Blockiert AutoMod einen Namen, ändere das. Die Turnierleitung kann die Partie auch mit `/morris-tournament end` entscheiden.
   *[no-access] **Wartet:** Ich brauche in { $channel } „Kanal ansehen“ und „Nachrichten senden“ (in einem Thread „Nachrichten in Threads senden“). Ohne Brett läuft keine Uhr. Ich versuche es von selbst wieder, oder sofort bei `/morris-tournament resume`.
}
tournament-arena = **Die Arena ist offen** und schließt { $when }. Laufende Partien: { $games }
tournament-closing = **Die Zeit ist um.** Letzte laufende Partien: { $games }
tournament-over = { $ending ->
    [no-pairing] **Vorzeitig beendet:** Eine weitere Runde hätte eine Paarung oder ein Freilos wiederholt.
    [deserted] **Vorzeitig beendet:** Es blieben weniger als zwei übrig.
    [too-few] **Ausgefallen:** Es gab weniger als zwei Anmeldungen.
    [cancelled] Von der Turnierleitung **abgesagt**.
    [no-channel] **Abgebrochen:** Ich konnte im Kanal nichts mehr senden.
   *[completed] **Beendet.** Das ist der Endstand.
}
tournament-scoring = -# { $format ->
    [round-robin] Ein Sieg zählt 1, ein Remis ½. Bei Gleichstand gilt DE (direkter Vergleich: wie viele Punktgleiche in euren Partien untereinander hinter dir liegen), dann SB (Sonneborn-Berger: die Punkte der von dir Besiegten, bei Remis die Hälfte).
    [arena] Ein Sieg zählt 1, ein Remis ½, aber ein Remis innerhalb von 10 Zügen 0. Bei Gleichstand liegt vorn, wer weniger Partien (G) hat.
    [knockout] Du spielst zwei Partien gegen jeden Gegner. Bei Gleichstand entscheidet der nächste Sieg, mit halber Bedenkzeit. Nach zwei weiteren Remis kommt weiter, wer höher gesetzt ist.
   *[swiss] Ein Sieg oder Freilos zählt 1, ein Remis ½. Bei Gleichstand gilt BH (Buchholz: die Punkte deiner Gegner), dann SB (Sonneborn-Berger: nach Ergebnis gewichtet).
}
tournament-own = Du stehst auf Platz { $rank } von { $players }. Deine Punkte: { $points }.

## Remarks after a name in the standings

tournament-playing = spielt
tournament-late = später eingestiegen
tournament-knocked-out = in Runde { $round } ausgeschieden
tournament-annulled = weniger als die Hälfte der Partien gespielt, sie zählen für niemanden
tournament-bye = spielfrei in Runde { $round }
tournament-forfeits = { $count }× kampflos verloren
tournament-void = { $count ->
    [one] 1 Partie annulliert
   *[other] { $count } Partien annulliert
}
tournament-withdrawn = { $reason ->
    [absent] nach zwei verpassten Partien abgemeldet
    [removed] von der Turnierleitung entfernt
    [banned] von einem Admin abgemeldet
   *[left] ausgestiegen
}

## Games

tournament-game = { $name }, Runde { $round }
alert-paired = Partie #{ $game } ({ $round }): { $player }, du spielst mit { $side } gegen { $opponent }. Zieh rechtzeitig, sonst verlierst du kampflos.
alert-paired-check-in = Partie #{ $game } ({ $round }): { $player }, du spielst mit { $side } gegen { $opponent } und ziehst danach. Drücke jetzt **Ich bin da**, damit du gewinnst, falls dein Gegner fehlt.
note-check-in = -# { $side }: Drücke eine beliebige Taste, um zu zeigen, dass du da bist. Fehlen beide, punktet niemand.
checked-in = Ich habe notiert, dass du zu Partie #{ $game } da bist. Dein Gegner zieht zuerst, sonst gewinnst du kampflos.
check-in-by-moving = Du bist in Partie #{ $game } am Zug. Zieh auf dem Brett, um zu zeigen, dass du da bist.
tournament-begins-soon = **{ $name }** beginnt { $when }. Ich pinge dich zu deiner ersten Partie. { $players }
tournament-bye-ping = { $players }: Du hast in Runde { $round } von **{ $name }** keinen Gegner. { $format ->
    [round-robin] Alle setzen reihum aus.
    [knockout] Du kommst direkt in die nächste Runde.
   *[swiss] Dieses Freilos bringt dir 1 Punkt.
} Hast du noch eine Partie, pinge ich dich.
clock-first-move-or-forfeit = Ohne ersten Zug verliert { $side } { $when } kampflos.
end-no-show = 🏆 **{ $side } gewinnt** kampflos: { $winner }. { $loser } ist nicht angetreten. Die Partie wird nicht gewertet.
end-both-absent = **Niemand ist angetreten,** also punktet niemand. Die Partie wird nicht gewertet.
end-awarded-by-organiser = 🏆 **{ $side } gewinnt:** { $winner }, durch Entscheidung der Turnierleitung.
end-drawn-by-organiser = 🤝 **Remis** durch Entscheidung der Turnierleitung.
end-voided-by-organiser = Von der Turnierleitung **annulliert**: Diese Partie hat kein Ergebnis und zählt nicht.
end-forfeit = 🏆 **{ $side } gewinnt:** { $winner }. { $loser } verliert kampflos. Die Partie wird nicht gewertet.

## The end

tournament-podium = 🏆 **{ $name }** ist zu Ende. Das Podest:
tournament-won-by-seed = -# Das Finale stand gleich, also gewinnt, wer höher gesetzt ist.
tournament-medals-need-a-game = -# Eine Medaille bekommt nur, wer eine Partie gespielt hat.
tournament-podium-note = -# `/morris-tournament standings tournament:{ $number }` zeigt alle.
stats-tournaments = **Turniere:** { $total } gespielt, { $won } gewonnen, { $count } auf dem Podest

## Private answers

tournament-joined = Du spielst bei **{ $name }** mit. Ich pinge dich, wenn eine Partie von dir beginnt.
tournament-joined-late = Du spielst bei **{ $name }** ab der nächsten Runde mit. Ich pinge dich dann.
tournament-left = Du hast dich von **{ $name }** abgemeldet.
tournament-left-late = Du bist aus **{ $name }** ausgestiegen und bekommst keine neue Partie. Eine begonnene zählt noch. Mit **Mitspielen** kommst du samt Punkten zurück.
tournament-left-knockout = Du bist aus **{ $name }** ausgestiegen und bekommst keine neue Partie. Eine begonnene zählt noch.
tournament-started = **{ $name }** hat begonnen. Ab jetzt lose ich aus und sende die Bretter.
tournament-removed = { $player } ist aus **{ $name }** entfernt und kann nicht wieder einsteigen. Beendete Partien bleiben.
tournament-disqualified = { $player } ist in **{ $name }** disqualifiziert und steht auf dem letzten Platz. Die Nachfolgenden rücken auf.
tournament-edited = Geändert. Begonnene Partien behalten ihre Uhr.
tournament-now-paused = **{ $name }** ist pausiert. Begonnene Partien laufen weiter, und nichts Neues beginnt, bis du `/morris-tournament resume` nutzt.
tournament-not-entered = { $player } spielt bei **{ $name }** nicht mit.
tournament-cancel-question = **{ $name }** absagen? Es gibt kein Podest. Partien, in denen beide gezogen haben, laufen weiter, die anderen werden abgebrochen.
tournament-cancelled = **{ $name }** ist abgesagt.
tournament-goes-on = **{ $name }** geht weiter.
tournament-list = **Turniere auf diesem Server:** { $count }
tournament-stage = { $stage ->
    [sign-up] Anmeldung offen
    [running] läuft
    [paused] pausiert
    [called-off] abgesagt
   *[finished] beendet
}

## Refusals

tournament-none = Auf diesem Server läuft kein Turnier. Die Turnierleitung öffnet eines mit `/morris-tournament create`.
tournament-which = Mehrere Turniere sind offen. Nenne eines in der Option `tournament`.
refused-no-such-tournament = Dieses Turnier gibt es hier nicht. `/morris-tournament list` zeigt alle.
refused-not-in-a-server = Das geht nur auf einem Server.
refused-not-an-organiser = Das kann nur die Turnierleitung: wer „Events verwalten“ oder „Server verwalten“ darf.
refused-too-many-tournaments = Ein Server kann { $most } offene Turniere haben. Beende oder sag zuerst eines ab.
refused-tournament-name = Der Name eines Turniers hat 1 bis { $most } Zeichen.
refused-rounds = `rounds` gilt nur für Swiss, von 1 bis { $most }. Ein Runden- oder K.-o.-Turnier hat so viele wie nötig, eine Arena hat `minutes`.
refused-minutes = `minutes` ist die Dauer einer Arena, von 1 bis { $most }. Die Bedenkzeit steht in `clock`.
refused-slow-arena = Eine Arena braucht eine Uhr in Minuten, etwa 5+3.
refused-cannot-post = Dafür muss ich hier selbst schreiben können: als Mitglied dieses Servers, mit „Kanal ansehen“ und „Nachrichten senden“ in diesem Kanal.
refused-tournament-begun = Dieses Turnier hat schon begonnen.
refused-tournament-over = Dieses Turnier ist vorbei.
refused-tournament-full = Dieses Turnier ist voll: Es hat { $most } Plätze.
refused-too-few-players = Ein Turnier braucht mindestens zwei Anmeldungen, also bleibt die Anmeldung offen.
refused-already-joined = Du spielst in diesem Turnier schon mit.
refused-not-joined = Du spielst in diesem Turnier nicht mit.
refused-removed-by-organiser = Die Turnierleitung hat dich aus diesem Turnier genommen, du kannst nicht wieder einsteigen.
refused-no-more-pairings = Zu spät zum Einsteigen: Die letzten Partien dieses Turniers laufen schon.
refused-schedule-fixed = Zu spät zum Einsteigen: Wer auf wen trifft, steht seit dem Start dieses Turniers fest.
refused-entries-closed = Zu spät zum Einsteigen: Die Anmeldung schließt nach der Hälfte der Runden.
refused-rounds-paired = Runde { $count } ist schon ausgelost, weniger Runden gehen also nicht.
refused-nothing-to-edit = Gib an, was sich ändern soll: `name`, `starts`, `clock`, `rounds` oder `minutes`.
refused-already-paused = Dieses Turnier ist schon pausiert. `/morris-tournament resume` setzt es fort.
refused-not-paused = Dieses Turnier ist nicht pausiert, und nichts hält es auf.
refused-undo-in-tournament = In einem Turnier können Züge nicht zurückgenommen werden.
refused-early-draw = In einem Turnier geht ein Remisangebot erst, wenn beide gezogen haben.

## Standings and results

tournament-row = `{ $rank }.` { $player } · **{ $points }** Pkt.
tournament-sits-out = { $player } ist in dieser Runde spielfrei.
tournament-after-game = -# Hast du in diesem Turnier noch eine Partie, pinge ich dich. `/morris-tournament standings tournament:{ $number }` zeigt die Tabelle.
tournament-no-podium = **{ $name }** hat kein Podest, da niemand, der eine Medaille gewinnen könnte, eine zählende Partie gespielt hat.
