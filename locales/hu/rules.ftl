### Model-written.

color = { $color ->
    [white] Fehér
   *[black] Fekete
    }
level = { $level ->
    [beginner] Kezdő
    [adaptive] Igazodó
    [easy] Könnyű
    [medium] Közepes
    [hard] Nehéz
    [perfect] Tökéletes
   *[expert] Mester
    }
any-of = { $others } vagy { $last }

played-place = { $side } lerakott egy korongot: { $to }.
played-place-take = { $side } lerakott egy korongot ({ $to }), malmot zárt, és levett egyet: { $take }.
played-slide = { $side } tolt: { $from } → { $to }.
played-slide-take = { $side } tolt ({ $from } → { $to }), malmot zárt, és levett egy korongot: { $take }.
played-fly = { $side } ugrott: { $from } → { $to }.
played-fly-take = { $side } ugrott ({ $from } → { $to }), malmot zárt, és levett egy korongot: { $take }.

illegal-game-over = A játszma véget ért.
illegal-must-place = Tolni csak az összes korong lerakása után lehet. Adj meg egy üres pontot.
illegal-hand-empty = Nincs több lerakható korongod. Lépj eggyel a táblán.
illegal-occupied = { $point } foglalt.
illegal-not-own-piece = Itt nincs korongod: { $point }.
illegal-not-adjacent = { $from } és { $to } nem szomszédos. Amíg háromnál több korongod van, csak egy ponttal tolhatod őket arrébb a vonal mentén.
illegal-no-mill = { $point } nem zár malmot, így nem vehetsz le korongot.
illegal-must-take = { $point } malmot zár, így le kell venned egy korongot.
illegal-not-enemy-piece = Az ellenfelednek itt nincs korongja: { $point }.
illegal-protected = { $point } malomban áll, így védett, amíg az ellenfelednek van malmon kívüli korongja.
misread-not-a-move = Ez nem lépés. Lerakás: d6, tolás vagy ugrás: d6-d5, levételhez pedig írd utána: xb4.
misread-too-long = Ez túl hosszú egy lépéshez: legfeljebb { $most } karakter lehet.
misread-not-a-point = Nincs ilyen pont a táblán: { $text }.
misread-unreachable = { $point } mellett nem áll korongod.
misread-stuck = A korongod ({ $point }) mellett nincs üres pont.
