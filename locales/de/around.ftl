### Model-written.

command-morris-undo = Nimm deinen letzten Zug zurück oder bitte darum
command-morris-preferences = Design, Tasten und Erinnerungen wählen, Herausforderungen erlauben, Züge bestätigen

button-undo = Zug zurück
button-accept-undo = Rücknahme erlauben
button-decline-undo = Rücknahme ablehnen
button-decline-draw = Remis ablehnen
undone = Partie #{ $game }: Dein letzter Zug ist zurückgenommen, du bist dran.
undo-sent = Du hast in Partie #{ $game } um die Rücknahme deines letzten Zuges gebeten. Die Anfrage gilt bis zum nächsten Zug.
offer-undo = Partie #{ $game }: { $receiver }, { $giver } möchte **{ $moves }** zurücknehmen. Die Anfrage verfällt mit dem nächsten Zug.
offer-undo-accepted = Partie #{ $game }: { $receiver } hat zugestimmt, der Zug ist zurückgenommen.
offer-undo-declined = Partie #{ $game }: { $receiver } hat die Rücknahme abgelehnt.
refused-nothing-to-undo = Du hast noch keinen Zug, den du zurücknehmen könntest.
refused-undo-in-rated-game = In einer gewerteten Partie gibt es keine Rücknahme.
refused-answer-first = Dein Gegner hat ein Angebot offen. Nimm es erst an oder lehne es ab.
note-repetition = Diese Stellung gab es schon dreimal. Das allein ist kein Remis, aber mit `/morris draw` bietest du eins an.
note-demoted = Perfekt kann seine Lösung nicht mehr lesen, deshalb spielt Experte diese Partie zu Ende.

button-rematch = Revanche
challenge-rematch = **Revanche #{ $game }** · { $guest }, { $host } bietet dir eine Revanche an.
rematch-score = Stand: { $first } **{ $first_points } – { $second_points }** { $second }
rematch-accepted = Ihr wolltet beide eine Revanche, also hat Partie #{ $game } begonnen.
rematch-elsewhere = Biete die Revanche in { $channel } an, wo dein Gegner sie sieht, oder nutze hier `/morris challenge`.
refused-rematch-exists = Zu dieser Partie gibt es schon eine Revanche: #{ $game }. `/morris board game:{ $game }` zeigt sie.
refused-no-rematch = Zu dieser Partie ist keine Revanche möglich. Starte eine neue mit `/morris challenge`.

button-menu = Menü
button-back = Zurück
button-earlier-moves = Frühere Züge
button-later-moves = Spätere Züge
menu-moves = Züge: { $moves }
menu-no-moves = Noch keine Züge.
pick-move = Wähle einen Zug: { $first } bis { $last }
pick-closes-mill = Schließt eine Mühle
pick-mill = Partie #{ $game }: **{ $mv }** schließt eine Mühle. Welchen Stein schlägst du?
pick-capture = Wähle den Stein, den du schlägst
pick-takes = Schlägt { $point }

move-question = Partie #{ $game }: **{ $mv }** spielen?
move-played = Partie #{ $game }: { $played }
move-cancelled = Du hast { $mv } nicht gespielt.

preferences = **Deine Einstellungen** für alle Server
button-remind-in-channel = Im Kanal erinnern
button-remind-by-dm = Per DM erinnern
button-remind-never = Nicht erinnern
button-allow-challenges = Herausforderungen an
button-refuse-challenges = Herausforderungen aus
button-move-at-once = Sofort ziehen
button-confirm-moves = Züge bestätigen
button-layout-keypad = Ganzes Tastenfeld
button-layout-compact = Kompakte Tasten
preferred-remind-in-channel = Wartet eine Partie auf dich, wirst du **in ihrem Kanal** erinnert.
preferred-remind-by-dm = Wartet eine Partie auf dich, wirst du **per DM** erinnert.
preferred-remind-never = Erinnerungen sind **aus**.
preferred-allow-challenges = Alle **dürfen dich herausfordern**.
preferred-refuse-challenges = **Niemand kann dich herausfordern.** Du kannst weiterhin andere herausfordern und offene Herausforderungen annehmen.
preferred-move-at-once = Deine Züge werden **sofort** gespielt.
preferred-confirm-moves = Du **bestätigst jeden Zug**, bevor er gespielt wird. Die Uhr läuft dabei weiter.
preferred-layout-keypad = Du ziehst auf dem **ganzen Tastenfeld**, wo jeder Punkt seinen Platz behält.
preferred-layout-compact = Du ziehst mit **kompakten Tasten**: nur was gerade geht, und ein Zug mit einem Tipp.
refused-no-challenges = Diese Person möchte nicht herausgefordert werden, also wurde nichts gesendet. Eine offene `/morris challenge` kann sie trotzdem annehmen.
button-theme-wood = Holz
preferred-theme-wood = Partien, die du startest, und deine eigenen Bretter haben das Design **Holz**.
button-theme-dark = Dunkel
preferred-theme-dark = Partien, die du startest, und deine eigenen Bretter haben das Design **Dunkel**.
button-theme-contrast = Hoher Kontrast
preferred-theme-contrast = Partien, die du startest, und deine eigenen Bretter haben das Design **Hoher Kontrast**.
