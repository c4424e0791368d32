### Model-written.

refused-no-such-game = Itt nincs ilyen számú játszma. A `/morris games` felsorolja, melyeket láthatod.
refused-not-a-game-number = Ez nem egy játszma száma. Írd így: 12 vagy #12, vagy válassz a javaslatok közül.
refused-not-a-player = Ebben a játszmában nem te játszol. Indíts sajátot: `/morris play` vagy `/morris challenge`.
refused-not-your-turn = Nem te jössz.
refused-stale = A játszma azóta továbbment, így nem történt semmi. Nézd meg a táblát, és próbáld újra.
refused-not-begun = Ezt a kihívást még nem fogadták el.
refused-game-over = Ez a játszma véget ért.
refused-self-challenge = Magadat nem hívhatod ki. Gyakorláshoz ott a `/morris play`.
refused-this-bot = Ellenem a `/morris play` paranccsal játszhatsz.
refused-bot = A botok nem fogadhatnak el kihívást. Válassz egy embert, vagy használd a `/morris play` parancsot.
refused-alone-in-dm = Ebben a privát beszélgetésben senki más nem látja a kihívást. Hívd ki egy szerveren, vagy használd a `/morris play` parancsot.
refused-already-challenged = Ez a kihívás már nyitva van: #{ $game }. A `/morris games` megadja a linkjét.
refused-too-many-games = Elérted a játszmák és nyitott kihívások felső határát ({ $most }). Előbb fejezz be vagy vonj vissza egyet: a `/morris games` felsorolja őket.
refused-too-many-challenges = Percenként legfeljebb { $most } kihívást küldhetsz. Várj egy kicsit.
refused-own-challenge = A saját kihívásodat nem fogadhatod el.
refused-not-your-challenge = Ez a kihívás másnak szól. Indíts sajátot: `/morris challenge`.
refused-open-to-all = Ez a kihívás mindenkinek szól, így nincs mit elutasítanod.
refused-not-the-challenger = Ezt a kihívást csak a kihívó vonhatja vissza.
refused-challenge-closed = Ez a kihívás már nem él.
refused-offer-open = Az ajánlatod még él.
refused-one-offer-per-move = Lépésenként egy ajánlatot tehetsz. Próbáld újra a következő után.
refused-own-offer = Ez a te ajánlatod: az ellenfeled válaszol rá.
refused-offer-closed = Ez az ajánlat már nem él.

unknown-command = Ezt a parancsot nem ismerem. Indítsd újra a Discordot, hogy frissüljön a listája, vagy próbáld ezt: `/morris help`.
not-saved = Ezt nem mentettem el, mert most nem tudok írni az adatbázisomba. A játszma nem változott: próbáld újra kicsit később.
not-read = Ezt most nem tudom kiolvasni az adatbázisomból. Ha így marad, szólj az üzemeltetőmnek.
not-shown = A Discord nem fogadta a válaszomat. A `/morris board` megmutatja a játszma állását.
failed = Valami hiba történt nálam. A `/morris board` megmutatja a játszma állását.
outdated-button = Ez a gomb elavult, így nem történt semmi. A `/morris board` friss gombokkal mutatja a játszmádat.
outdated-renewed = Ez a gomb elavult volt, így nem történt semmi. Az üzeneten már frissek vannak: koppints újra.
refused-double-start = Ebből az üzenetből épp most indult egy játszma, ezért másik nem indult.
unreadable-options = Nem tudtam értelmezni a parancs beállításait. Indítsd újra a Discordot, hogy frissüljön a parancsok listája, majd próbáld újra.
