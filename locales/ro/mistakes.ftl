review-you = { $side } (tu)
review-button-own-mistakes = Parcurge-ți greșelile
review-button-mistakes = Parcurge greșelile
review-own-mistake = **Greșeala ta { $number } din { $count }**
review-mistake = **{ $side }: greșeala { $number } din { $count }**
review-left = Perspectiva pentru { $side } după ea: { $outlook }.
review-step = ▶ **Pe tablă, { $number } din { $total }:** { $played }
review-played-alt = Mutarea { $mv } este marcată ca greșeală.
review-find = Găsește o mutare mai bună decât { $mv }.
review-found = ✅ **{ $mv }** e mai bună! Perspectivă: { $outlook }.
button-try-again = Încearcă din nou
review-button-better = Arată mutarea mai bună
review-button-why = Vezi urmarea ▶
review-button-next = Greșeala următoare
fault-leaves-open = lasă liber { $point }, iar { $side } închide acolo o moară.
fault-misses-mill = ratează moara care se putea închide pe { $point }.
fault-wrong-piece = ia { $point }, dar e mai tare să iei { $better }.
fault-loses = lasă { $side } să câștige { $moves ->
    [one] la următoarea mutare
   *[other] în cel mult { $moves } mutări, împotriva oricărei apărări
    }.
fault-misses-win = ratează un câștig { $moves ->
    [one] imediat
   *[other] în cel mult { $moves } mutări
    }.
fault-double-threat = permite { $mv }, care amenință mori și pe { $first }, și pe { $second }.
fault-loses-piece = costă o piesă: în cel mai bun joc pe care îl găsesc, { $side } ia una { $moves ->
    [one] imediat
   *[other] în { $moves } mutări
    }.
fault-hemmed-in = lasă { $side } fără spațiu: cel mai bun joc pe care îl găsesc îi lasă doar { $moves ->
    [one] o mutare
   *[other] { $moves } mutări
    }.
fault-yields = lasă { $side } să ocupe { $point }, punctul pe care îl ține mutarea mai bună.
fault-cramped = costă spațiu: după cel mai bun joc pe care îl găsesc, pașii liberi sunt { $own } pentru { $side }, față de { $theirs }.
fault-ends-game = încheie partida, deși altă mutare păstra mai mult.
fault-deep = face un rău care se vede abia după multe mutări. Cel mai bun răspuns pe care îl găsesc e { $mv }.
