### Model-written.

button-accept = Annehmen
button-decline = Ablehnen
button-withdraw = Zurückziehen
button-confirm = Bestätigen
button-cancel = Abbrechen
button-resign = Aufgeben
button-offer-draw = Remis anbieten
button-accept-draw = Remis annehmen

challenge = **Herausforderung #{ $game }** · { $guest }, { $host } fordert dich zu einer Partie Mühle heraus.
challenge-open = **Herausforderung #{ $game }** · { $host } sucht eine Partie Mühle. Wer zuerst annimmt, spielt.
challenge-by-lot = Die Farben werden ausgelost. Weiß beginnt.
challenge-color = Der Herausforderer spielt { $side }. Weiß beginnt.
challenge-quiet = -# Ohne Ping, weil eine Herausforderung zwischen den beiden gerade erst geplatzt ist.
challenge-declined = Herausforderung #{ $game } ({ $host }): { $guest } hat abgelehnt.
challenge-expired = Herausforderung #{ $game } ({ $host }) ist abgelaufen.
challenge-withdrawn = Herausforderung #{ $game }: { $host } hat sie zurückgezogen.

menu = **Partie #{ $game }** · Du spielst { $side }.
resign-question = Partie #{ $game } aufgeben? Dann gewinnt { $opponent }.
abort-question = Partie #{ $game } abbrechen? Es haben noch nicht beide gezogen, also endet sie ohne Ergebnis.
resigned = Du hast Partie #{ $game } aufgegeben.
aborted = Partie #{ $game } ist abgebrochen, ohne Ergebnis.
resign-cancelled = Du hast nicht aufgegeben.
offer-draw = Partie #{ $game }: { $receiver }, { $giver } bietet Remis an. Das Angebot verfällt, wenn du ziehst.
offer-draw-accepted = Partie #{ $game }: { $receiver } hat das Remis angenommen.
offer-draw-aborted = Partie #{ $game }: { $receiver } hat angenommen, bevor beide gezogen hatten. Die Partie ist abgebrochen.
offer-draw-declined = Partie #{ $game }: { $receiver } hat das Remis abgelehnt.
offer-lapsed = Partie #{ $game }: Dieses Angebot ist verfallen.
offer-sent = Du hast in Partie #{ $game } Remis angeboten. Das Angebot gilt, bis dein Gegner zieht.
offer-unseen = Dein Angebot in Partie #{ $game } gilt, aber ich kann es nicht im Kanal der Partie posten. Dein Gegner findet es unter ⋯.
draw-agreed = Partie #{ $game } endet remis durch Einigung.
computer-accepts-draw = Der Computer nimmt an: Partie #{ $game } endet remis.
computer-declines-placing = Der Computer lehnt das Remis in Partie #{ $game } ab: Solange noch gesetzt wird, ist es zu früh.
computer-declines-better = Der Computer lehnt das Remis in Partie #{ $game } ab: Er sieht sich im Vorteil.

which-game = Welche Partie meinst du: { $games }? Tippe auf eine oder gib die Option `game` an.
game-chosen = Du hast Partie #{ $game } gewählt.
no-game-of-yours = Du hast keine laufende Partie. Starte eine mit `/morris play` oder `/morris challenge`.
no-game-to-show = So eine Partie kann ich hier nicht zeigen. `/morris games` listet die auf, die du sehen kannst.
games-yours = Deine Partien
games-of = Partien: { $player }
games-here = In diesem Kanal
games-none = Du hast keine laufende Partie, und in diesem Kanal läuft auch keine. Starte eine mit `/morris play` oder `/morris challenge`.
games-none-of = { $player } hat hier keine laufende Partie.
games-your-turn = Zug { $number }, **du bist dran**
games-turn = Zug { $number }, { $side } am Zug
games-challenge = Herausforderung, noch nicht angenommen
games-challenge-to-you = **fordert dich heraus**
games-more = …und { $count } weitere. Gib bei `/morris board` eine Nummer oder einen Namen in die Option `game` ein.
posted-below = Erledigt: Schau in den Kanal.
note-kept-private = -# Nur du siehst das: Du hast hier das Limit von { $most } Beiträgen pro Minute erreicht.
