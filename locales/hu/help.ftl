### Model-written.

help-welcome =
    ## Malom
    Rakj három korongot egy vonalba, és levehetsz egyet az ellenfél korongjai közül. Ha két korongja marad, vagy nem tud lépni, nyertél.

    Tanuld meg a táblán, játssz a gép ellen, vagy hívd ki ezt a csatornát. Egy barátodat így hívhatod ki: `/morris challenge`. A tábla alatti gombokkal léphetsz, és minden játszmát elmentek.

    A többit a szürke gombok magyarázzák el.
button-challenge-anyone = Kihívás bárkinek
button-help-topic = { $name ->
    [moving] Lépés
    [games] Játszmák
    [improving] Fejlődés
    [clubs] Klubok
   *[data] Adataid
}
help-moving =
    ## Lépés
    Minden gomb a kép egy pontjának nevét viseli. Koppints a pontra, ahová lépni szeretnél. Ha több korong is odaléphet, megkérdezem, melyik legyen. Koppinthatsz előbb a korongra is.
    - A **zöld** gombok azonnal lépnek, a **kékek** csak kijelölnek, a **pirosak** levesznek egy korongot.
    - A nem használható gombok az ott álló korongot mutatják.
    - A ↩ visszavonja a félkész lépést, a ⋯ megnyitja a menüdet.

    A ⋯ körüli nyolc a belső négyzet, a sarokgombok a tábla sarkai, a többi pedig ugyanazon az oldalon van köztük. Ha a sorok megtörnek, válaszd a ⋯ alatt ezt: **Tömör gombok**.
    Be is írhatod: `/morris move d6-d5xb4`. A `/morris rules` egy perc alatt elmagyarázza a játékot.
help-games =
    ## Játszmák
    - A `/morris play` játszmát indít a gép ellen, itt vagy privátban.
    - A `/morris challenge` kihívja egy barátodat, akár órával vagy értékelt játszmára. Ugyanez egy tag menüjéből: **Alkalmazások › Challenge at morris**.
    - A `/morris board` lehozza a tábládat a chat aljára, vagy megmutatja valaki másét. A `/morris games` felsorolja a játszmákat.
    - A `/morris draw`, `/morris resign` és `/morris undo` idő előtt befejezi a játszmát, illetve visszavon egy lépést.
    - A `/morris replay` lépésenként visszajátszik egy játszmát, vagy megosztja GIF-ként.
    - A `/morris preferences` alatt témát, tömör gombokat és emlékeztetőket választhatsz.
help-improving =
    ## Fejlődés
    - A `/morris learn` a táblán tanítja meg a szabályokat, aztán a stratégiát.
    - A `/morris puzzle` minden napra ad egy feladványt, témák szerint még sokat, és a saját hibáidat is feladja.
    - A `/morris hint` lépést javasol a gép ellen.
    - A `/morris review` megmutatja egy befejezett játszma hibáit.
    - A `/morris analyse` paranccsal lépéseket próbálhatsz ki.
    - A `/morris import` behoz egy máshol játszott játszmát.
help-clubs =
    ## Klubok
    - A `/morris leaderboard` a szerver értékszámait mutatja, a `/morris stats` egy játékos kártyáját.
    - A `/morris-tournament list` felsorolja a versenyeket. A szervezők így nyithatnak újat: `/morris-tournament create`.
    - Az adminok így állíthatják be a botot: `/morris-admin settings`.
help-data =
    ## Adataid
    A chatet nem olvasom. Tárolom az azonosítódat, nevedet, játszmáidat, értékszámaidat, feladványeredményeidet, leckéidet és beállításaidat.
    - A `/morris export` kiadja egy játszma lapját.
    - A `/morris forget` törli az adataidat.
