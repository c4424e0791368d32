### Model-written.

command-morris = Joacă țintar (moară)
command-morris-play = Joacă împotriva calculatorului
command-morris-challenge = Provoacă pe cineva anume, sau pe oricine, la o partidă
command-morris-move = Fă o mutare scriind-o
command-morris-board = Arată tabla unei partide
command-morris-games = Vezi partidele tale și pe celelalte din acest canal
command-morris-resign = Cedează o partidă
command-morris-draw = Propune remiză sau accept-o
command-morris-rules = Cum se joacă
command-morris-help = Ce știe să facă acest bot
option-difficulty = Cât de puternic e calculatorul (implicit: Adaptive, care îți află puterea)
option-color = Culoarea cu care joci; Albul mută primul
option-private = Joacă unde vezi doar tu, fără să postezi nimic
option-opponent = Pe cine provoci (dacă lipsește, poate accepta oricine)
option-move = De exemplu d6, d6-d5 sau d6-d5xb4 ca să iei o piesă
option-game = Numărul partidei (poate lipsi dacă se potrivește doar una)
option-player = Ale cui partide (implicit: ale tale)
option-share = Arată tuturor din canal
page-rules =
    ## Țintar (moară)
    Fiecare jucător are { page-pieces } piese, iar Albul mută primul. Trei piese de-ale tale pe aceeași linie fac o **moară**.

    1. **Pune.** Puneți pe rând câte o piesă pe orice punct liber.
    2. **Ia.** De fiecare dată când închizi o moară, iei o piesă adversă. O piesă dintr-o moară e protejată, în afară de cazul în care toate piesele de culoarea ei sunt în mori. Poți deschide o moară ca s-o închizi din nou.
    3. { page-slide }
    4. { page-fly }

    Ai **câștigat** când adversarul rămâne cu două piese sau nu mai poate muta.
    { page-draw }
page-pieces = { $variant ->
    [lasker] zece
    [twelve] douăsprezece
   *[standard] nouă
}
page-slide = { $variant ->
    [lasker] **Mută.** În loc să pui, și când nu mai ai piese în mână, muți o piesă de-a lungul unei linii, pe un punct liber vecin.
   *[standard] **Mută.** Când nu mai ai piese în mână, muți o piesă de-a lungul unei linii, pe un punct liber vecin.
}
page-fly = { $variant ->
    [no-flying] **Fără sărituri.** Și cu trei piese muți tot un pas.
    [lasker] **Sari.** Când rămâi cu trei piese și niciuna în mână, poți sări pe orice punct liber.
   *[standard] **Sari.** Când rămâi cu trei piese, poți sări pe orice punct liber.
}
page-draw = { $variant ->
    [lasker] E **remiză** după 50 de mutări (câte 25 de fiecare) în care nu se ia și nu se pune nicio piesă.
   *[standard] E **remiză** după 50 de mutări (câte 25 de fiecare) fără captură, numărate după ce s-au pus toate piesele.
}
page-rules-alt = Patru table: o piesă e pusă, o moară de trei piese în linie ia o piesă, o piesă e mutată pe punctul vecin și o piesă sare peste tablă.
help-privacy-policy = Politica de confidențialitate: <{ $link }>

page-mills = Și liniile care traversează pătratele fac mori. Colțurile pătratelor diferite nu sunt legate.
page-mills-alt = Toată tabla. a7, d7 și g7 sunt o moară, la fel a4, b4 și c4, de-a curmezișul pătratelor. Colțurile e3, f2 și g1 nu sunt legate și nu fac o moară.
button-rules-moves = Arată cele patru mutări
button-rules-board = Arată tabla
