### Model-written.

color = { $color ->
    [white] Albul
   *[black] Negrul
    }
level = { $level ->
    [beginner] Începător
    [adaptive] Adaptiv
    [easy] Ușor
    [medium] Mediu
    [hard] Greu
    [perfect] Perfect
   *[expert] Expert
    }
any-of = { $others } sau { $last }
played-place = { $side } a pus o piesă pe { $to }.
played-place-take = { $side } a pus o piesă pe { $to }, a închis o moară și a luat { $take }.
played-slide = { $side } a mutat de pe { $from } pe { $to }.
played-slide-take = { $side } a mutat de pe { $from } pe { $to }, a închis o moară și a luat { $take }.
played-fly = { $side } a sărit de pe { $from } pe { $to }.
played-fly-take = { $side } a sărit de pe { $from } pe { $to }, a închis o moară și a luat { $take }.
illegal-game-over = Partida s-a încheiat.
illegal-must-place = Piesele se mută abia după ce au fost puse toate. Indică un singur punct liber.
illegal-hand-empty = Nu mai ai piese de pus. Mută una de pe tablă.
illegal-occupied = Punctul { $point } e ocupat.
illegal-not-own-piece = Nu ai nicio piesă pe { $point }.
illegal-not-adjacent = { $to } nu e vecin cu { $from }. Piesele se mută câte un pas pe linie până când jucătorul rămâne cu trei.
illegal-no-mill = { $point } nu închide nicio moară, deci nu ia nimic.
illegal-must-take = { $point } închide o moară, deci trebuie să iei o piesă.
illegal-not-enemy-piece = Adversarul nu are nicio piesă pe { $point }.
illegal-protected = Piesa de pe { $point } e într-o moară, care o protejează cât timp adversarul are piese în afara morilor.
misread-not-a-move = Asta nu e o mutare. Scrie d6 ca să pui, d6-d5 ca să muți și adaugă xb4 ca să iei o piesă.
misread-too-long = E prea lung pentru o mutare: numărul maxim de caractere e { $most }.
misread-not-a-point = { $text } nu e un punct de pe tablă.
misread-unreachable = Nicio piesă de-a ta nu e vecină cu { $point }.
misread-stuck = Piesa ta de pe { $point } nu are niciun punct liber vecin.
