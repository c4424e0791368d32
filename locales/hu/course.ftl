### Model-written.

course-title = **Stratégia { $number }/{ $total }: { $name }** · { $count }/{ $most } állás
course-contents = Válassz leckét
course-part-rules = Szabályok, { $number }. lecke
course-part-strategy = Stratégia, { $number }. lecke
course-finished = 🎓 **Minden leckét befejeztél.** Bármelyiket megismételheted, vagy próbáld ki ezt: `/morris puzzle`.
button-next-position = Következő állás

course-name = { $lesson ->
    [crossings] A kereszteződések
    [early-mill] Miért veszít a korai malom
    [double-threat] Kettős fenyegetés lerakáskor
    [defence] A fenyegetés felismerése
    [forcing-moves] Kényszerítő lépések
    [last-placement] Az utolsó lerakás
    [right-capture] Mit vegyél le
    [unstoppable-mill] A védhetetlen malom
    [zugzwang] Lépéskényszer
    [shutting-in] Beszorítás
    [running-mill] Csiki-csuki
    [sacrifice] Az áldozat
    [three-against-three] Három a három ellen
    [against-three] Ugráló ellenféllel szemben
   *[holding-with-three] Védekezés három koronggal
}

course-idea = { $lesson ->
    [crossings] A négy pont, amelynek négy szomszédja van, a négy kereszteződés: b4, d6, f4 és d2. Az ott álló korongot nehéz beszorítani, és két vonalat zár el.
    [early-mill] Itt malmot zárhatsz, és **ezzel veszítesz**. Nyersz egy korongot, de három korongod egy vonalba zsúfolódik, a jó pontok pedig az ellenfélé lesznek.
    [double-threat] Egy korong egyszerre két nyitott vonalat is létrehozhat. Az ellenfél csak az egyiket zárhatja el.
    [defence] Gondold végig, mire készül az ellenfél. Itt korongnyerő terve van, és egy lépés megakadályozza.
    [forcing-moves] A fenyegetést el kell zárni, így ingyen lépéshez jutsz. Úgy fenyegess, hogy kettős fenyegetést készíts elő, és az elzárásból az ellenfélnek ne legyen haszna.
    [last-placement] Ez az utolsó korong a kezedben. Mostantól csak a rés mellett álló korong zárhat be vagy akadályozhat meg egy malmot.
    [right-capture] A malom bezárása csak a lépés fele. Azt a korongot vedd le, amelyik az ellenfél malmához kell, vagy amelyik a következő malmod útjában áll.
    [unstoppable-mill] Amikor már tolni kell, egyetlen fenyegetés is elég, ha a rés mellett nem áll ellenséges korong. A saját malmod kinyitása is ilyen fenyegetés.
    [zugzwang] Passzolni nem lehet. Ha az ellenfél minden lépése felad valamit, fenyegetned sem kell: foszd meg az utolsó ártalmatlan lépésétől.
    [shutting-in] Aki nem tud lépni, vesztett, akárhány korongja van. Zárd el az utolsó kijáratokat, és tartsd is zárva őket.
    [running-mill] Az a korong, amelyik ugyanazzal a lépéssel kilép az egyik malomból, és bezár egy másikat, minden lépéssel levesz egy korongot. Építs csiki-csukit.
    [sacrifice] Elzárni nem kötelező. Hagyd, hogy az ellenfél malmot zárjon, ha a saját támadásod többet hoz.
    [three-against-three] Mindkét fél ugrál, és az első malom nyer. Kényszerítsd elzárásra az ellenfelet, amíg egy lépéssel kettőt nem fenyegetsz.
    [against-three] Aki ugrál, egy malmot bárhol elzárhat, a sajátját pedig bárhonnan bezárhatja. Egyszerre két fenyegetés kell.
   *[holding-with-three] Ha három korongod van, az ellenfél egyetlen malma véget vet a játszmának. De ugrálsz, így mindig odaérsz a döntő pontra.
}

course-moral = { $lesson ->
    [crossings] Az elején egy kereszteződés többnyire többet ér egy fenyegetésnél. Aki átengedi őket az ellenfélnek, annak később elfogy a tere.
    [early-mill] A megnyitásban a tér többet ér egy korongnál. A nyitott malom megvár, vagy az elzárása az ellenfélnek egy lépésébe kerül.
    [double-threat] Keress olyan üres pontot, ahol két félig nyitott vonalad keresztezi egymást.
    [defence] A kettős fenyegetést még a létrejötte előtt kell kivédeni: foglald el a pontját, vagy fenyegetéssel vidd máshová a játékot.
    [forcing-moves] Mielőtt fenyegetsz, nézd meg, hová kerül az elzáró korong. Onnan ne fenyegethessen ő is.
    [last-placement] Az utolsó korongot már a tolásokra gondolva rakd le: számold ki, melyik réshez ki ér oda előbb.
    [right-capture] Először azt nézd, hol zárhatna malmot az ellenfél, aztán azt, melyik korong áll az utadban.
    [unstoppable-mill] Számold meg a lépéseket a résig. Ha te vagy közelebb, tiéd a malom.
    [zugzwang] Ha az ellenfélnek kevés a tere, előbb a lépéseit számold meg, és csak aztán keress malmot.
    [shutting-in] Azzal a koronggal zárd el az utat, amelyik mögött semmi sem szabadul fel.
    [running-mill] Két szomszédos vonal és egy köztük járó korong szinte mindent legyőz.
    [sacrifice] Mielőtt védekezel, nézd meg, nem gyorsabbak-e a fenyegetéseid, vagy nem élik-e túl bármelyik korongod elvesztését.
    [three-against-three] Minden elzárás kihúz egy korongot a saját vonalából. Azt a fenyegetést válaszd, amelynek elzárásából az ellenfélnek nincs haszna.
    [against-three] Készíts elő két nyitott malmot, mielőtt az ellenfélnek csak három korongot hagysz.
   *[holding-with-three] Előzd meg a kettős fenyegetést, vagy válaszolj olyan saját fenyegetéssel, amelyet el kell zárni.
}
