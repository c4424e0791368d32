### Model-written.

command-morris = Játssz malmot
command-morris-play = Játssz a gép ellen
command-morris-challenge = Hívj ki valakit, vagy bárkit, egy játszmára
command-morris-move = Írd be a lépésed
command-morris-board = Nézd meg egy játszma tábláját
command-morris-games = A játszmáid és a csatorna többi játszmája
command-morris-resign = Adj fel egy játszmát
command-morris-draw = Ajánlj döntetlent, vagy fogadd el
command-morris-rules = A játék szabályai
command-morris-help = Mit tud ez a bot
option-difficulty = Milyen erős legyen a gép (alapból: Adaptive, amely az erődhöz igazodik)
option-color = A színed; Fehér kezd
option-private = Játék úgy, hogy csak te látod, és semmi sem kerül a csatornába
option-opponent = Kit hívsz ki (ha kihagyod, bárki elfogadhatja)
option-move = Például d6, d6-d5, vagy korong levételéhez d6-d5xb4
option-game = A játszma száma (kihagyhatod, ha csak egy jöhet szóba)
option-player = Kinek a játszmái (alapból: a tieid)
option-share = Lássa mindenki a csatornán

page-rules =
    ## Malom
    Mindkét félnek { page-pieces } korongja van, és Fehér kezd. Három korongod egy vonalban: ez a **malom**.

    1. **Lerakás.** Felváltva raktok le egy-egy korongot bármelyik üres pontra.
    2. **Levétel.** Ha a lépésed malmot zár, vedd le az ellenfél egy korongját. A malomban álló korong védett, kivéve, ha minden társa is malomban áll. A malmot kinyithatod és újra bezárhatod.
    3. { page-slide }
    4. { page-fly }

    Akkor **nyersz**, ha az ellenfelednek két korongja marad, vagy nem tud lépni.
    { page-draw }
page-pieces = { $variant ->
    [lasker] tíz
    [twelve] tizenkét
   *[standard] kilenc
}
page-slide = { $variant ->
    [lasker] **Tolás.** Lerakás helyett, és ha kiürült a kezed, told egy korongodat a vonal mentén egy szomszédos üres pontra.
   *[standard] **Tolás.** Ha kiürült a kezed, told egy korongodat a vonal mentén egy szomszédos üres pontra.
}
page-fly = { $variant ->
    [no-flying] **Nincs ugrás.** Három koronggal is csak tolhatsz.
    [lasker] **Ugrás.** Ha már csak három korongod van, és üres a kezed, bármelyik üres pontra ugorhatsz.
   *[standard] **Ugrás.** Ha már csak három korongod van, bármelyik üres pontra ugorhatsz.
}
page-draw = { $variant ->
    [lasker] Ha 50 lépésen át (fejenként 25) nincs sem levétel, sem lerakás, a játszma **döntetlen**.
   *[standard] Ha 50 lépésen át (fejenként 25) nincs levétel, a játszma **döntetlen**. A számolás az összes korong lerakása után indul.
}
page-rules-alt = Négy tábla: egy korong lerakása, három korong malmot zár és levesz egy korongot, egy korong tolása a szomszédos pontra, és egy korong ugrása a táblán át.
help-privacy-policy = Adatvédelmi tájékoztató: <{ $link }>

page-mills = A négyzeteket keresztező vonalak is malmot adnak. A különböző négyzetek sarkai nincsenek összekötve.
page-mills-alt = A teljes tábla. a7, d7 és g7 malom, ahogy a négyzeteken át a4, b4 és c4 is. Az e3, f2 és g1 sarkok nincsenek összekötve, nem alkotnak malmot.
button-rules-moves = A négy lépésfajta
button-rules-board = A tábla
