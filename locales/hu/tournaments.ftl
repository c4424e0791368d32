### Tournaments.

command-morris-tournament = Versenyek rendezése és követése
command-morris-tournament-create = Verseny nevezésének megnyitása ebben a csatornában (szervezőknek)
command-morris-tournament-standings = Egy verseny játékosai és állása
command-morris-tournament-list = A szerver versenyeinek listája
command-morris-tournament-cancel = Verseny lefújása (szervezőknek)
command-morris-tournament-remove = Játékos végleges kizárása egy versenyből (szervezőknek)
command-morris-tournament-export = Egy verseny játszmái és kereszttáblája fájlban (szervezőknek)
option-tournament-name = A verseny neve
option-tournament-format = Swiss: svájci rendszer (alapértelmezett). Round robin: körmérkőzés. Arena: amíg tart az idő
option-tournament-clock = Perc+bónusz, vagy ligához nap lépésenként, például 3d (alapértelmezett: 5+3)
option-tournament-rounds = Csak Swiss: a fordulók száma (alapértelmezett: a létszámhoz igazodik)
option-tournament-minutes = Csak Arena: meddig tart (alapértelmezett: 30)
option-tournament-starts = Például 20m, 19:30 UTC+1 vagy 2027-01-08 19:30 (alapértelmezett: az Indítás gombra)
option-tournament-rated = Értékeltek-e a játszmái ezen a szerveren (alapértelmezett: nem)
option-tournament-tournament = A verseny neve vagy száma (üresen: az aktuális)
option-tournament-player = A játékos, aki a folyamatban lévő játszmáját is elveszíti

## The card. $when is a time that Discord writes, such as "in 4 minutes".

button-join = Nevezés
button-leave = Visszalépés
button-start = Indítás
button-standings = Állás
tournament-number = { $number }. verseny
tournament-format = { $format ->
    [round-robin] Körmérkőzés
    [arena] Aréna
   *[swiss] Svájci rendszer
}
tournament-rounds = { $count } forduló
tournament-minutes = { $minutes } percig tart
tournament-sign-up = Nyomd meg a **Nevezés** gombot. Akkor kezdődik, amikor egy szervező az **Indítás** gombra nyom.
tournament-sign-up-until = Nyomd meg a **Nevezés** gombot. Kezdés: { $when }.
tournament-players = { $count ->
    [0] Senki sem nevezett.
   *[other] **Játékosok ({ $count }):** { $players }
}
tournament-more = …és még { $count }.
tournament-explained = -# { $format ->
    [round-robin] Mindenki egyszer játszik mindenkivel.
    [arena] Bármikor jöhetsz és mehetsz: új ellenfelet kapsz, amint valaki felszabadul.
   *[swiss] Minden fordulóban hasonló pontszámú ellenfelet kapsz. Senki sem esik ki.
} Minden játszmához értesítelek.
tournament-round = **{ $round }. forduló (összesen { $total })** · Folyamatban lévő játszmák: { $games }
tournament-next-round = **{ $round }. forduló (összesen { $total })** · Kezdés: { $when }.
tournament-arena = **Az aréna nyitva van.** Zárás: { $when }. Folyamatban lévő játszmák: { $games }
tournament-closing = **Lejárt az idő.** Még folyamatban lévő játszmák: { $games }
tournament-over = { $ending ->
    [no-pairing] **Korábban ért véget:** egy újabb forduló párosítást vagy erőnyerőt ismételt volna.
    [deserted] **Korábban ért véget:** kettőnél kevesebb játékos maradt.
    [too-few] **Elmarad:** kettőnél kevesebben neveztek.
    [cancelled] Egy szervező **lefújta**.
    [no-channel] **Félbeszakadt:** már nem tudtam írni a csatornájába.
   *[completed] **Véget ért.** Ez a végeredmény.
}
tournament-scoring = -# A győzelem 1, a döntetlen ½ pont. Holtversenyben a BH (Buchholz: az ellenfeleid pontjai), majd az SB (Sonneborn-Berger: eredmény szerint súlyozva) dönt.
tournament-own = A helyezésed: { $rank }/{ $players }. A pontszámod: { $points }.

## Remarks after a name in the standings

tournament-playing = játszik
tournament-late = később nevezett
tournament-bye = szabadnapos: { $round }. forduló
tournament-forfeits = { $count } vereség játék nélkül
tournament-void = { $count } érvénytelenített játszma
tournament-withdrawn = { $reason ->
    [absent] két kihagyott játszma miatt kikerült
    [removed] egy szervező kizárta
    [banned] egy admin kizárta
   *[left] visszalépett
}

## Games

tournament-game = { $name }, { $round }. forduló
alert-paired = Játszma #{ $game } ({ $round }): { $player }, a színed { $side }, az ellenfeled { $opponent }. Lépj időben, különben játék nélkül veszítesz.
clock-first-move-or-forfeit = { $side } ideje az első lépésre: { $left }, különben { $when } veszít.
end-no-show = 🏆 **{ $side } nyert** játék nélkül: { $winner }. { $loser } nem jelent meg. A játszma nem értékelt.
end-forfeit = 🏆 **{ $side } nyert:** { $winner }. { $loser } játék nélkül veszít. A játszma nem értékelt.

## The end

tournament-podium = 🏆 Véget ért: **{ $name }**. A dobogó:
tournament-podium-note = -# Mindenki, a holtverseny-mutatókkal: `/morris-tournament standings tournament:{ $number }`
stats-tournaments = **Versenyek:** { $total } részvétel, { $won } győzelem, { $count } dobogó

## Private answers

tournament-joined = Neveztél: **{ $name }**. Értesítelek, amikor kezdődik egy játszmád.
tournament-joined-late = Neveztél: **{ $name }**. A következő fordulótól játszol, akkor értesítelek.
tournament-left = Visszaléptél: **{ $name }**.
tournament-left-late = Visszaléptél: **{ $name }**. Új játszmát nem kapsz, a megkezdett még számít. A **Nevezés** gombbal a pontjaiddal együtt visszatérhetsz.
tournament-started = Elindult: **{ $name }**. Mostantól én párosítok és küldöm a táblákat.
tournament-removed = { $player } kikerült innen: **{ $name }**, és nem nevezhet újra. A befejezett játszmái megmaradnak.
tournament-not-entered = { $player } nem szerepel itt: **{ $name }**.
tournament-cancel-question = Lefújod ezt: **{ $name }**? Nem lesz dobogó. Ahol már mindketten léptek, a játszma folytatódik, a többi megszakad.
tournament-cancelled = Lefújva: **{ $name }**.
tournament-goes-on = Folytatódik: **{ $name }**.
tournament-list = **A szerver versenyei:** { $count }
tournament-stage = { $stage ->
    [sign-up] nevezhető
    [running] folyamatban
    [called-off] lefújva
   *[finished] véget ért
}

## Refusals

tournament-none = Ezen a szerveren most nincs verseny. Egy szervező így nyithat: `/morris-tournament create`.
tournament-which = Több verseny is nyitva van. Nevezz meg egyet a `tournament` opcióban.
refused-no-such-tournament = Nincs ilyen verseny ezen a szerveren. A listájuk: `/morris-tournament list`.
refused-not-in-a-server = Ez csak szerveren működik.
refused-not-an-organiser = Ezt csak szervező teheti meg: akinek „Események kezelése” vagy „Szerver kezelése” jogosultsága van.
refused-too-many-tournaments = Egy szerveren { $most } nyitott verseny lehet. Előbb fejezz be vagy fújj le egyet.
refused-tournament-name = A verseny neve 1–{ $most } karakter lehet.
refused-rounds = A `rounds` csak svájci rendszerben adható meg (1–{ $most }). A körmérkőzésben annyi van, amennyi kell, az arénához a `minutes` való.
refused-minutes = A `minutes` az aréna hossza (1–{ $most }). A játszmák idejét a `clock` adja meg.
refused-slow-arena = Az arénához percben megadott óra kell, például 5+3.
refused-cannot-post = Ehhez magamtól kell ide írnom: a szerver tagjaként, „Csatorna megtekintése” és „Üzenetek küldése” jogosultsággal.
refused-tournament-begun = Ez a verseny már elindult.
refused-tournament-over = Ez a verseny véget ért.
refused-tournament-full = Ez a verseny megtelt: { $most } játékos fér bele.
refused-too-few-players = A versenyhez legalább két játékos kell, ezért a nevezés nyitva marad.
refused-already-joined = Már neveztél erre a versenyre.
refused-not-joined = Nem szerepelsz ebben a versenyben.
refused-removed-by-organiser = Egy szervező kizárt ebből a versenyből, ezért nem nevezhetsz újra.
refused-no-more-pairings = Már késő nevezni: elkezdődtek a verseny utolsó játszmái.
refused-schedule-fixed = Már késő nevezni: a körmérkőzés sorsolása az induláskor végleges.
refused-undo-in-tournament = Versenyen nem lehet lépést visszavonni.
refused-early-draw = Versenyen akkor ajánlhatsz döntetlent, ha már mindkét fél lépett.

## Standings and results

tournament-row = `{ $rank }.` { $player } · **{ $points }** pont
tournament-sits-out = { $player } ebben a fordulóban nem kap ellenfelet.
tournament-after-game = -# Ha lesz még játszmád ezen a versenyen, értesítelek. Az állás: `/morris-tournament standings tournament:{ $number }`
tournament-no-podium = **{ $name }**: már nincs dobogó, mert egyik játszmának sincs eredménye.
