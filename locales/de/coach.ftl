### Model-written.

command-morris-hint = Hol dir einen Zugvorschlag in einer Partie gegen den Computer
command-morris-review = Sieh die Fehler deiner letzten oder einer anderen Partie, und woran sie scheitern
button-hint = Tipp
button-review = Analyse

hint = **Tipp für Partie #{ $game }:** Spiel **{ $mv }**. { $reason }
hint-wins-now = Der Zug gewinnt sofort.
hint-wins-in = Damit gewinnst du in höchstens { $moves } Zügen, egal was der Computer macht.
hint-table-win = Der Zug gewinnt zwingend, wie meine Tabellen beweisen.
hint-only-move = Das ist dein einziger erlaubter Zug.
hint-closes-mill = Der Zug schließt eine Mühle und schlägt den Stein auf { $point }.
hint-double-threat = Der Zug droht doppelt: eine Mühle auf { $first } oder auf { $second } zu schließen.
hint-blocks = Der Zug blockiert die Mühle, die der Computer auf { $point } schließen könnte.
hint-threatens = Der Zug droht, auf { $point } eine Mühle zu schließen.
hint-holds-draw = Der Zug hält das Remis, wie meine Tabellen beweisen.
hint-all-lose = Gegen bestes Spiel verliert jeder Zug, wie meine Tabellen beweisen, aber dieser wehrt sich am besten.
hint-best = Das ist der beste Zug, den die Engine gefunden hat.
hint-alt = Der vorgeschlagene Zug { $mv } ist markiert.
hint-button-play = { $mv } spielen
hint-not-between-people = Tipps gibt es nur in Partien gegen den Computer. Nach dieser Partie zeigt `/morris review` ihre Fehler.

review-title = **Analyse von Partie #{ $game }** · ⚪ { $white } · ⚫ { $black }
review-side-clean = **{ $side }:** keine Fehler gefunden
review-side = **{ $side }:** Patzer (??): { $blunders }, Fehler (?): { $mistakes }
review-legend = -# Die Urteile sind Schätzungen der Engine, außer es steht „bewiesen“ dabei. 50 % bedeuten Ausgleich.
review-withheld = -# Einige Züge sind ausgelassen, und die Kurve bleibt dort flach: Ihr Brett ist höchstens zwei Züge von einer laufenden Partie entfernt.
review-chart-alt = Die Bewertung im Lauf der Partie, Zug für Zug. Die wichtigsten Fehler sind nummeriert.
review-better = ✅ Besser, blau durchgezogen: **{ $mv }** · Aussicht: { $outlook }.
review-board-alt = Der gespielte Zug { $mv } und der bessere Zug { $better } sind markiert.
review-button-overview = Übersicht

outlook-won = ein bewiesener Sieg
outlook-drawn = ein bewiesenes Remis
outlook-lost = eine bewiesene Niederlage
outlook-estimate = geschätzte Chancen von { $percent } %

review-queued = ⏳ Partie #{ $game } wartet auf ihre Analyse…
review-progress = ⏳ Partie #{ $game } wird analysiert: Zug { $done } von { $total }…
queue-full = Von dir warten zu viele Anfragen. Frag noch mal, wenn einige fertig sind.
review-unfinished = Eine Partie lässt sich erst analysieren, wenn sie vorbei ist.
review-no-moves = Partie #{ $game } hat keine Züge zum Analysieren.
review-no-game = Du hast keine beendete Partie zum Analysieren. `/morris play` startet eine.
coach-interrupted = Die Analyse wurde unterbrochen. Bitte frag gleich noch mal.
review-accuracy = Genauigkeit **{ $percent } %**
review-more = - …und { $count } weitere
review-only-move = - ⭐ `{ $mv }` war der einzige gute Zug. Gut gesehen!
review-decided = **Das entschied die Partie.**
review-too-deep = Zu tief zum Erklären: { $moves }. Die Engine wertet auch das als Fehler, doch der Schaden kommt zu spät, um ihn zu zeigen.
