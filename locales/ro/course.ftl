### Model-written.

course-title = **Strategie { $number } din { $total }: { $name }** · poziția { $count } din { $most }
course-contents = Mergi la o lecție
course-part-rules = Regulile, lecția { $number }
course-part-strategy = Strategie, lecția { $number }
course-finished = 🎓 **Ai terminat toate lecțiile.** Repetă oricare dintre ele sau încearcă `/morris puzzle`.
button-next-position = Poziția următoare

course-name = { $lesson ->
    [crossings] Intersecțiile
    [early-mill] De ce pierde o moară timpurie
    [double-threat] Duble amenințări la punere
    [defence] Vezi amenințarea
    [forcing-moves] Mutări care forțează
    [last-placement] Ultima piesă pusă
    [right-capture] Ce să capturezi
    [unstoppable-mill] Moara de neoprit
    [zugzwang] Zugzwang
    [shutting-in] Încercuirea
    [running-mill] Morile duble
    [sacrifice] Sacrificiul
    [three-against-three] Trei contra trei
    [against-three] Contra celui care sare
   *[holding-with-three] Rezistă cu trei piese
}

course-idea = { $lesson ->
    [crossings] Cele patru puncte cu patru vecini sunt intersecțiile: b4, d6, f4 și d2. O piesă de acolo e greu de încercuit și blochează două linii.
    [early-mill] Aici poți închide o moară, și **asta pierde**. Câștigi o piesă, dar îți înghesui trei pe o linie, în timp ce adversarul ocupă punctele bune.
    [double-threat] O piesă poate crea două linii deschise deodată. Adversarul poate bloca doar una.
    [defence] Întreabă-te ce vrea să facă adversarul. Aici urmează un plan care câștigă o piesă, iar o mutare îl oprește.
    [forcing-moves] O amenințare trebuie blocată, deci îți aduce o mutare gratis. Creează una care pregătește o dublă amenințare și a cărei blocare nu-i folosește adversarului.
    [last-placement] Aceasta e ultima ta piesă din mână. De acum, o moară poate fi închisă sau blocată doar de o piesă aflată lângă gol.
    [right-capture] Închiderea morii e doar jumătate din mutare. Ia piesa de care adversarul are nevoie pentru o moară sau pe cea care stă în calea următoarei tale mori.
    [unstoppable-mill] Când piesele alunecă, ajunge o singură amenințare dacă lângă gol nu stă nicio piesă adversă. Și deschiderea unei mori de-ale tale e o astfel de amenințare.
    [zugzwang] Nimeni nu poate zice pas. Dacă orice mutare a adversarului cedează ceva, nu-ți trebuie amenințări: lasă-l fără ultima mutare inofensivă.
    [shutting-in] Cine nu poate muta a pierdut, oricâte piese ar avea. Închide ultimele ieșiri și ține-le închise.
    [running-mill] O piesă care iese dintr-o moară și închide alta cu același pas ia o piesă la fiecare mutare. Construiește o astfel de moară dublă.
    [sacrifice] Blocarea nu e obligatorie. Lasă-l pe adversar să închidă o moară dacă atacul tău câștigă mai mult.
    [three-against-three] Ambele părți sar, iar prima moară câștigă. Creează amenințări care obligă la blocare, până când o mutare creează două.
    [against-three] Cine sare poate bloca orice moară, dar numai una, și o poate închide pe a sa de oriunde. Îți trebuie două amenințări deodată.
   *[holding-with-three] Cu trei piese, o singură moară adversă încheie partida. Dar sari, așa că ajungi mereu pe punctul care contează.
}

course-moral = { $lesson ->
    [crossings] La început, o intersecție valorează de obicei mai mult decât o amenințare. Cine le lasă adversarului rămâne mai târziu fără spațiu.
    [early-mill] În deschidere, spațiul valorează mai mult decât o piesă. Moara deschisă poate aștepta, sau blocarea ei îl costă pe adversar o mutare.
    [double-threat] Caută un punct liber în care se întretaie două dintre liniile tale semideschise.
    [defence] O dublă amenințare trebuie oprită înainte să apară: ocupă-i punctul sau creează o amenințare care duce jocul în altă parte.
    [forcing-moves] Înainte să ameninți, vezi unde va sta piesa care blochează. Nu trebuie să amenințe la rândul ei.
    [last-placement] Pune ultima piesă cu gândul la mutările care urmează: numără cine ajunge primul la fiecare gol.
    [right-capture] Vezi mai întâi ce ar putea închide adversarul, apoi care piesă te blochează.
    [unstoppable-mill] Numără pașii până la gol. Dacă ești mai aproape, moara e a ta.
    [zugzwang] Când adversarul are puțin spațiu, numără-i mutările înainte să cauți mori.
    [shutting-in] Blochează cu piesa care nu eliberează nimic în urma ei.
    [running-mill] Două linii alăturate, cu o piesă care face naveta între ele, înving aproape orice.
    [sacrifice] Înainte să te aperi, verifică dacă amenințările tale sunt mai rapide sau rezistă la pierderea oricărei piese.
    [three-against-three] Fiecare blocare scoate o piesă din linia ei. Alege amenințarea a cărei blocare nu-i folosește adversarului.
    [against-three] Pregătește două mori deschise înainte să-l lași pe adversar cu trei piese.
   *[holding-with-three] Oprește dubla amenințare înainte să apară sau răspunde cu o amenințare a ta care trebuie blocată.
}
