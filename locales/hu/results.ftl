tournament-crosstable-alt = Az első { $count } játékos kereszttáblája (összesen { $total }): soronként az eredmények, az ellenfél sora és az összeg.
tournament-crosstable-key = A kereszttáblában a 3w1 győzelem világossal a 3. sor ellen, a 3b½ döntetlen sötéttel. A + és a - játék nélküli eredmény, a * eredmény nélküli játszma. A [ ] közötti eredmény nem számít. A név előtti aposztróf megakadályozza, hogy a táblázatkezelő átalakítsa a nevet.
tournament-bracket-alt = { $count } játékos kieséses ágrajza, minden párharc kiemelésével, állásával és győztesével. { $round }. forduló:

results-bye = erőnyerő
results-player = Játékos { $number }
results-row = Sor
results-place = Helyezés
results-name = Név
results-points = Pont
results-round = Forduló { $number }
results-against = Ellenfél { $number }
results-game = Játszma { $number }
tournament-games-elsewhere = A játszmáihoz itt használd ezt a parancsot: { $channel }.
