### Model-written.

command-morris-forget = Töröld, amit rólad tárolok
player-former = egy volt játékos
forget-question =
    Töröljem az azonosítódat, nevedet, értékszámaidat és beállításaidat minden szerveren? Ez nem vonható vissza.
    { $open ->
        [0] Nincs futó játszmád.
        [one] A nyitott játszmád vagy kihívásod véget ér: a játszma feladottnak számít.
       *[other] { $open } nyitott játszmád és kihívásod véget ér: a játszmák feladottnak számítanak.
    } Az ellenfeleid játszmái megmaradnak, „egy volt játékos” ellen. Ha egy szerveren eltiltottak, az érvényben marad.
forget-cancelled = Nem töröltem semmit.
forget-done = Töröltem az azonosítódat, nevedet, értékszámaidat és beállításaidat. A chat régebbi üzenetei és az üzemeltetőm biztonsági mentései változatlanok maradnak.
forget-nearly-done = Éppen törlöm az azonosítódat, nevedet, értékszámaidat és beállításaidat. Ez eltart egy ideig, de magamtól folytatom, amíg az utolsó nyomaik is el nem tűnnek. A chat régebbi üzenetei és az üzemeltetőm biztonsági mentései változatlanok maradnak.

note-no-reminders = -# Itt nem vagyok tag, így erre a csatornára nem jöhet emlékeztető. A `/morris games` megmutatja, ki jön.
refused-unseen-challenge = A Discord itt csak neked mutatja a válaszaimat, így a másik fél nem látná a kihívást. Hívd ki a privát beszélgetésetekben, vagy olyan szerveren, amelyhez hozzáadtak. A `/morris play` itt is működik.
refused-rated-without-bot = Értékszám csak olyan szerveren van, amelyhez hozzáadtak, így itt nem lehet értékelt a játszma. Barátságos játszmához hagyd ki a `rated` opciót.
refused-unsolved = A Tökéletes szint sosem veszít, mert a teljes játék megoldásából keresi ki a lépéseit. Az üzemeltetőm ezt nem számolta ki, vagy még nincs kész, ezért itt nem tudok Tökéletes szinten játszani. Nélküle a Mester a legerősebb szintem.
button-play-expert = Játék a Mester ellen
