### Model-written.

refused-no-such-game = Aici nu există o partidă cu acest număr. `/morris games` le arată pe cele pe care le poți vedea.
refused-not-a-game-number = Acesta nu e numărul unei partide. Scrie 12 sau #12, ori alege o sugestie.
refused-not-a-player = Nu joci în partida asta. Începe una a ta cu `/morris play` sau `/morris challenge`.
refused-not-your-turn = Nu e rândul tău.
refused-stale = Partida a avansat între timp, așa că n-am făcut nimic. Uită-te la tablă și încearcă din nou.
refused-not-begun = Provocarea n-a fost încă acceptată.
refused-game-over = Partida asta s-a încheiat.
refused-self-challenge = Nu te poți provoca pe tine. Ca să exersezi, folosește `/morris play`.
refused-this-bot = Ca să joci cu mine, folosește `/morris play`.
refused-bot = Boții nu pot accepta provocări. Alege o persoană sau folosește `/morris play`.
refused-alone-in-dm = Nimeni altcineva nu vede o provocare în această conversație privată. Lanseaz-o pe un server sau folosește `/morris play`.
refused-already-challenged = Provocarea e deja lansată: #{ $game }. Găsești linkul cu `/morris games`.
refused-too-many-games = Ai atins limita de partide și provocări în curs, care e { $most }. Mai întâi termină sau retrage una: le vezi cu `/morris games`.
refused-too-many-challenges = Limita e de { $most ->
    [one] o provocare
    [few] { $most } provocări
   *[other] { $most } de provocări
    } pe minut. Așteaptă puțin.
refused-own-challenge = Nu îți poți accepta propria provocare.
refused-not-your-challenge = Provocarea asta e pentru altcineva. Lansează una a ta cu `/morris challenge`.
refused-open-to-all = Provocarea e deschisă tuturor, deci n-ai ce să refuzi.
refused-not-the-challenger = Doar cine a lansat provocarea o poate retrage.
refused-challenge-closed = Provocarea nu mai e valabilă.
refused-offer-open = Propunerea ta e încă valabilă.
refused-one-offer-per-move = Ai dreptul la o propunere pe mutare. Încearcă din nou după următoarea.
refused-own-offer = E propunerea ta: adversarul răspunde la ea.
refused-offer-closed = Propunerea nu mai e valabilă.
unknown-command = Nu cunosc comanda asta. Repornește Discord ca să-și actualizeze lista sau încearcă `/morris help`.
not-saved = Nu s-a salvat, pentru că acum nu pot scrie în baza de date. Partida a rămas cum era: încearcă din nou peste puțin timp.
not-read = Acum nu pot citi asta din baza de date. Dacă se repetă, spune-i celui care mă găzduiește.
not-shown = Discord nu mi-a acceptat răspunsul. `/morris board` arată cum stă partida.
failed = Ceva n-a mers bine la mine. `/morris board` arată cum stă partida.
outdated-button = Butonul ăsta e învechit, așa că n-am făcut nimic. `/morris board` îți arată partida cu butoane noi.
outdated-renewed = Butonul ăsta era învechit, așa că n-am făcut nimic. Mesajul are acum butoane noi: apasă din nou.
refused-double-start = Tocmai a început o partidă din acest mesaj, așa că n-am mai pornit alta.
unreadable-options = Nu am putut citi opțiunile comenzii. Repornește Discord ca să-și actualizeze lista de comenzi, apoi încearcă din nou.
