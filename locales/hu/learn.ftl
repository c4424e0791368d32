command-morris-learn = Tanuld meg a szabályokat öt perc alatt, aztán a stratégiát, állásról állásra
learn-offer = Most ismerkedsz a malommal? Néhány állásból mindent megtanulsz. A játszmád megvár.
button-learn = Tanuld meg 5 perc alatt
button-next-lesson = Következő lecke
button-skip-lesson = Lecke kihagyása
button-play-beginner = Játék a Kezdő ellen
learn-title = **Lecke { $number }/{ $total }: { $name }**
learn-turn = -# Fehérrel vagy: { $task }
learn-again = ✅ { $played }
    { "" }**Most zárj újra malmot.**

learn-name = { $lesson ->
    [place] Lerakás
    [mill] A malom
    [protected] Védett korongok
    [slide] Tolás
    [block] Elzárás
    [double-mill] A csiki-csuki
    [fly] Ugrálás
    [win-by-taking] Győzelem levétellel
   *[win-by-blocking] Győzelem beszorítással
    }

learn-task = { $lesson ->
    [place] Mindkét félnek kilenc korongja van, ezeket felváltva rakjátok le. Lent minden gomb a tábla egy pontja. **Tégy egy korongot olyan pontra, amelynek négy szomszédja van.**
    [mill] Három korongod egy vonalon malom, és ha bezárod, leveszel egyet az ellenfél korongjaiból. **Zárj malmot, majd vegyél le egy korongot.**
    [protected] A malomban álló korongok nem vehetők le, amíg van malmon kívüli. Fekete második malomra készül. **Zárd be a tiédet, és úgy vegyél le, hogy neki ne sikerüljön.**
    [slide] Ha mind lekerült, egy lépésben egy korongot tolsz a vonal mentén a szomszédos üres pontra. **Told malomba az egyik korongot.**
    [block] Minden lépés előtt nézd meg, mivel fenyeget az ellenfél. **Ne hagyd, hogy Fekete malmot zárjon.**
    [double-mill] Itt egy korong ugyanazzal a lépéssel kiléphet az egyik malomból, és bezárhat egy másikat. **Keresd meg ezt a lépést.**
    [fly] Akinek három korongja maradt, az bármelyik üres pontra ugorhat. **Ugorj malomba.**
    [win-by-taking] Akinek két korongja maradt, vesztett. Feketének három van. **Nyerj most.**
   *[win-by-blocking] Az is veszít, aki nem tud lépni. **Ne hagyj Feketének lépést.**
    }

learn-wrong = { $lesson ->
    [place] Ennek a pontnak négynél kevesebb szomszédja van. Nézd a középső négyzet oldalainak közepét.
    [mill] Ez nem malom: mindháromnak egy megrajzolt vonalon kell állnia, a sarkok pedig nincsenek összekötve. Nézd a d7 és d6 pontot.
    [protected] Zárj malmot az f2 ponton, és vedd le az egyiket a b2 pontot célzó két korongból.
    [slide] Ez nem zár malmot. Melyik korong éri el a g7 pontot?
    [block] Feketének kettő állt egy vonalban, a harmadik pedig a d6 rés mellett.
    [double-mill] Ez nem zár malmot. Próbáld azt a korongot, amelyik d7 és d6 között járhat.
    [fly] Ez nem zár malmot. Hagyd a két korongot a közös vonalon, és hozd a harmadikat.
    [win-by-taking] Feketének még három korongja van. Zárj malmot az f2 ponton.
   *[win-by-blocking] Fekete még tud lépni. A korongjai előtt csak a d1 szabad.
    }

learn-solved = { $lesson ->
    [place] Ezen a négy ponton mozoghat a legszabadabban egy korong, ezért jók kezdésnek.
    [mill] A négyzeteket keresztező vonalak is számítanak. A levett korong sosem tér vissza.
    [protected] a1, d1 és g1 biztonságban volt a malmában. A többiből a legveszélyesebbet vedd le.
    [slide] A malomból ki is léphetsz, és a következő lépéssel újra bezárhatod.
    [block] A résbe tett korong megakadályozza a malmot, amíg ott marad.
    [double-mill] Ez a csiki-csuki: minden lépéssel levesz egy korongot, és többnyire nyer.
    [fly] Három korong is veszélyes lehet, úgyhogy vigyázz, ha az ellenfél ugrál.
    [win-by-taking] Két korongból nem lesz malom, így a játszma véget ért.
   *[win-by-blocking] Fekete beszorult, te pedig ismered az egész játékot! Még egy szabály: 50 lépés levétel nélkül döntetlen.
    }
