### Model-written.

help-welcome =
    ## Țintar (moară)
    Pune trei piese în linie ca să iei una de la adversar. Dacă rămâne cu două piese sau fără mutare, câștigi.

    Învață pe tablă, joacă cu calculatorul sau provoacă acest canal. Pentru un prieten, folosește `/morris challenge`. Muți apăsând butoanele de sub tablă, iar fiecare partidă se salvează.

    Butoanele gri explică restul.
button-challenge-anyone = Provoacă pe oricine de aici
button-help-topic = { $name ->
    [moving] Mutări
    [games] Partide
    [improving] Progres
    [clubs] Cluburi
   *[data] Datele tale
}
help-moving =
    ## Mutări
    Fiecare buton poartă numele unui punct din imagine. Apasă pe punctul unde vrei să muți. Dacă pot ajunge acolo mai multe piese, te întreb care. Poți și să apeși mai întâi pe piesă.
    - Butoanele **verzi** mută imediat, cele **albastre** doar aleg, iar cele **roșii** iau o piesă.
    - Butoanele pe care nu le poți folosi arată piesa care stă acolo.
    - ↩ renunță la o mutare începută, iar ⋯ îți deschide meniul.

    Cele opt din jurul lui ⋯ sunt pătratul interior, cele din colțuri sunt colțurile tablei, iar restul stau între ele, pe aceeași latură. Dacă rândurile se rup, alege **Butoane compacte** din ⋯.
    Poți și să scrii: `/morris move d6-d5xb4`. `/morris rules` explică jocul într-un minut.
help-games =
    ## Partide
    - `/morris play` începe o partidă cu calculatorul, aici sau în privat.
    - `/morris challenge` invită un prieten, cu ceas sau cu rating dacă vrei. La fel și **Aplicații › Challenge at morris** din meniul unui membru.
    - `/morris board` îți aduce tabla jos sau o arată pe a altcuiva. `/morris games` arată partidele.
    - `/morris draw`, `/morris resign` și `/morris undo` încheie o partidă mai devreme sau iau o mutare înapoi.
    - `/morris replay` reia o partidă mutare cu mutare sau o postează ca GIF.
    - `/morris preferences` are teme, butoane compacte și mementouri.
help-improving =
    ## Progres
    - `/morris learn` te învață regulile pe tablă, apoi strategia.
    - `/morris puzzle` are o problemă pentru fiecare zi, multe altele pe teme și propriile tale greșeli.
    - `/morris hint` sugerează o mutare împotriva calculatorului.
    - `/morris review` arată greșelile unei partide încheiate.
    - `/morris analyse` te lasă să încerci mutări.
    - `/morris import` aduce o partidă jucată în altă parte.
help-clubs =
    ## Cluburi
    - `/morris leaderboard` arată ratingurile acestui server, iar `/morris stats`, fișa unui jucător.
    - `/morris-tournament list` arată turneele. Organizatorii deschid unul cu `/morris-tournament create`.
    - Adminii configurează botul cu `/morris-admin settings`.
help-data =
    ## Datele tale
    Nu citesc chatul. Îți păstrez ID-ul, numele, partidele, ratingurile, rezultatele la probleme, lecțiile și preferințele.
    - `/morris export` îți dă notația unei partide.
    - `/morris forget` îți șterge datele.
