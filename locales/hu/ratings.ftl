### Model-written.

command-morris-leaderboard = A szerver értékszámai, a legjobbal kezdve
command-morris-stats = Egy játékos értékszáma és eredményei

rating-provisional = { $rating }?
rating-provisional-note = -# A ? jelű értékszám ideiglenes: kevés vagy régi játszmán alapul.
rating-challenge = Ez a játszma **értékelt**.
rating-change = { $player } { $before } → **{ $after }** ({ $difference })
rating-changes = Értékszámok: { $changes }
rating-waived = Az értékszámok nem változnak. Ilyen rövid játszma ugyanannál a két játékosnál naponta háromszor számít, és soha, ha egyikük törölteti az adatait.
rating-games = { $games } értékelt játszma

leaderboard-title = ## Ranglista
leaderboard-row = `{ $rank }.` **{ $rating }** { $player } · { rating-games }
leaderboard-page = Oldal: { $page }/{ $pages }.
leaderboard-own = A helyezésed: { $rank }/{ $players }, az értékszámod: { $rating }.
leaderboard-provisional = -# A ? jelű értékszám ideiglenes, és a kialakultak után következik.
leaderboard-empty = Itt még senki sem fejezett be értékelt játszmát. Indíts egyet: `/morris challenge rated:True`.
leaderboard-no-server = Minden szervernek saját értékszámai vannak, ezért egy szerveren kérd a ranglistát.
button-previous = Előző
button-next = Következő

stats-title = ## { $player } statisztikája
stats-rating = Itteni értékszám: **{ $rating }** { rating-games } után, helyezés: { $rank }/{ $players }.
stats-unrated = Ezen a szerveren még nincs értékelt játszma.
stats-tally = { $won } győzelem, { $drawn } döntetlen, { $lost } vereség
stats-tally-assisted = { $tally }, és { $games } győzelem tippel vagy visszavonással
stats-all = **Összes játszma:** { $tally }
stats-side = { $side } színnel: { $tally }
stats-people = Emberek ellen: { $tally }
stats-level = { $computer } ellen: { $tally }
stats-head-to-head = **Te { $player } ellen:** { $tally }
stats-never-met = Itt még nincs befejezett játszmád { $player } ellen.
stats-none = Még nincs befejezett játszma.
stats-scope-own = -# Minden játszmád számít, bárhol játszottad.
stats-scope-server = -# Csak ennek a szervernek a játszmái számítanak.
stats-scope-shared = -# Szerveren kívül csak az egymás elleni játszmáitok számítanak.
stats-chart-alt = { $name }, vonaldiagramon: az elején { $first }, a végén { $last }. Legalacsonyabb: { $lowest }, legmagasabb: { $highest }.
button-share = Megosztás a csatornán
stats-shared = **{ $player }** eredményei malomban. A `/morris stats` megmutatja a saját kártyádat.
stats-puzzles = Fejtői értékszám: **{ $rating }** · Elsőre megfejtve: { $solved } · Leghosszabb sorozat: { $best }
stats-accuracy = Pontosság: **{ $percent }%** { $games ->
    [one] a legutóbbi elemzett játszmádban
   *[other] a legutóbbi { $games } elemzett játszmádban
}.
button-chart = { $name ->
    [rating] Az értékszám
    [steps] Az Igazodó fokai
    [puzzles] A fejtői értékszám
   *[accuracy] A pontosság
}
