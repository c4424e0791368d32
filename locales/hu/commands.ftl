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
option-difficulty = Milyen erős legyen a gép (alapból: Medium)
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
page-help =
    ## morris-bot
    A `/morris play` játszmát indít a gép ellen, itt vagy privátban.
    A `/morris challenge` kihívja egy barátodat, vagy bárkit a csatornán.
    A `/morris rules` egy perc alatt elmagyarázza a játékot. `/morris learn`: tanulás a táblán. `/morris analyse`: lépések kipróbálása.

    A tábla alatti gombokkal léphetsz: lerakáshoz koppints egy pontra, toláshoz vagy ugráshoz egy korongra, majd a céljára, levételhez egy piros pontra. A ↩ visszavonja a félkész lépést, a ⋯ megnyitja a menüdet. Be is írhatod: `/morris move d6-d5xb4`.
    Minden gomb a kép egy pontjának nevét viseli. A ⋯ körüli nyolc a belső négyzet, a sarokgombok a tábla sarkai, a többi pedig ugyanazon az oldalon van köztük. Ha a sorok megtörnek, válaszd a ⋯ alatt ezt: **Tömör gombok**.

    A `/morris board` lehozza a tábládat a chat aljára, vagy megmutatja valaki másét. A `/morris games` felsorolja a futó játszmákat.
    A `/morris draw`, `/morris resign` és `/morris undo` idő előtt befejezi a játszmát, illetve visszavon egy lépést.

    Tanulás: `/morris hint` a gép ellen, `/morris review` a játszma után, és napi `/morris puzzle`.
    Megosztás: `/morris replay`, `/morris export` és `/morris import`.
    Klub: `/morris-tournament`, `/morris leaderboard`, `/morris stats` és `/morris preferences`. Adminoknak: `/morris-admin`.

    Minden lépést azonnal mentek, így a játszma megvár.
    Tárolom az azonosítódat, nevedet, játszmáidat, értékszámaidat, feladványsorozatodat és beállításaidat. A `/morris forget` töröl téged ezekből.
help-privacy-policy = Adatvédelmi tájékoztató: <{ $link }>

page-mills = A négyzeteket keresztező vonalak is malmot adnak. A különböző négyzetek sarkai nincsenek összekötve.
page-mills-alt = A teljes tábla. a7, d7 és g7 malom, ahogy a négyzeteken át a4, b4 és c4 is. Az e3, f2 és g1 sarkok nincsenek összekötve, nem alkotnak malmot.
button-rules-moves = A négy lépésfajta
button-rules-board = A tábla
