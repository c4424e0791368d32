### Model-written.

picture-computer = Gép
picture-move = { $number }. lépés
picture-per-move = { $clock }/lépés
picture-won = { $side } nyert
picture-drawn = Döntetlen
picture-no-result = Nincs eredmény
picture-evaluation = Ki állt jobban
picture-evaluation-caption = Lépésenként; a magasabb Fehérnek jobb
picture-grid = Egymás elleni eredmények
picture-crosstable = Fordulónként az eredmény, alatta az ellenfél száma
picture-bracket = Kieséses rendszer: a győztesek jobbra jutnak tovább
card-caption = Malom
card-won = Győzelem
card-drawn = Döntetlen
card-lost = Vereség
card-helped = Segítséggel nyert
card-rating = Értékszám
card-place = Helyezés
card-step = Igazodó foka
card-tournaments = Megnyert verseny
card-rated-games = Értékelt játszmák
card-adaptive-games = Játszmák az Igazodó ellen
