command-morris-learn = Învață regulile în cinci minute, apoi strategia, poziție cu poziție
learn-offer = Ești la început cu țintarul? Câteva poziții te învață tot. Partida ta te așteaptă.
button-learn = Învață în 5 minute
button-next-lesson = Lecția următoare
button-skip-lesson = Sari peste lecție
button-play-beginner = Joacă cu Începător
learn-title = **Lecția { $number } din { $total }: { $name }**
learn-turn = -# Joci cu Albul: { $task }
learn-again = ✅ { $played }
    { "" }**Acum închide iar o moară.**

learn-name = { $lesson ->
    [place] Punerea
    [mill] O moară
    [protected] Piese protejate
    [slide] Mutarea
    [block] Blocarea
    [double-mill] Moara dublă
    [fly] Săritura
    [win-by-taking] Victorie prin capturi
   *[win-by-blocking] Victorie prin blocare
    }

learn-task = { $lesson ->
    [place] Fiecare are nouă piese, pe care le puneți pe rând. Fiecare buton de mai jos e un punct al tablei. **Pune o piesă pe un punct cu patru vecini.**
    [mill] Trei piese de-ale tale pe o linie sunt o moară, iar când o închizi iei o piesă adversă. **Închide o moară, apoi ia o piesă.**
    [protected] Piesele din mori nu pot fi luate cât timp există altele în afară. Negrul e gata să închidă a doua moară. **Închide-o pe a ta și ia o piesă ca să nu poată.**
    [slide] După ce toate sunt puse, o piesă alunecă pe o linie până la punctul liber vecin. **Mută într-o moară.**
    [block] Înainte de fiecare mutare, vezi ce amenință adversarul. **Împiedică Negrul să închidă o moară.**
    [double-mill] Aici o piesă poate ieși dintr-o moară și închide alta din aceeași mutare. **Găsește mutarea.**
    [fly] Cine a rămas cu trei piese sare: mută pe orice punct liber. **Sari într-o moară.**
    [win-by-taking] Cine rămâne cu două piese a pierdut. Negrul are trei. **Câștigă acum.**
   *[win-by-blocking] Pierde și cine nu mai poate muta. **Lasă Negrul fără mutare.**
    }

learn-wrong = { $lesson ->
    [place] Punctul acela are mai puțin de patru vecini. Uită-te la mijlocul fiecărei laturi a pătratului din mijloc.
    [mill] Asta nu e o moară: toate trei trebuie să stea pe o linie desenată, iar colțurile nu sunt legate. Uită-te la d7 și d6.
    [protected] Închide moara pe f2 și ia una dintre cele două piese care țintesc b2.
    [slide] Asta nu închide o moară. Care piesă poate ajunge pe g7?
    [block] Negrul avea două în linie și o a treia piesă lângă golul de pe d6.
    [double-mill] Asta nu închide o moară. Încearcă piesa care poate merge între d7 și d6.
    [fly] Asta nu închide o moară. Păstrează cele două piese de pe aceeași linie și adu-o pe a treia.
    [win-by-taking] Negrul are încă trei piese. Închide moara pe f2.
   *[win-by-blocking] Negrul încă poate muta. Pieselor lui le e liber doar d1.
    }

learn-solved = { $lesson ->
    [place] Aceste patru puncte lasă unei piese cel mai mult loc, deci sunt un început bun.
    [mill] Contează și liniile care traversează pătratele. O piesă luată nu se mai întoarce.
    [protected] a1, d1 și g1 erau în siguranță în moara lor. Dintre celelalte, ia-o pe cea mai amenințătoare.
    [slide] Poți și să ieși dintr-o moară, ca s-o închizi din nou la mutarea următoare.
    [block] O piesă în gol oprește moara cât timp rămâne acolo.
    [double-mill] Aceasta e o moară dublă: ia o piesă la fiecare mutare și de obicei câștigă.
    [fly] Și trei piese pot fi periculoase, așa că ai grijă când adversarul sare.
    [win-by-taking] Două piese nu fac o moară, deci partida s-a încheiat.
   *[win-by-blocking] Negrul e închis, iar tu știi tot jocul! Încă o regulă: 50 de mutări fără captură înseamnă remiză.
    }
