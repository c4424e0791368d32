### Tournaments.

command-morris-tournament = Versenyek rendezése és követése
command-morris-tournament-create = Verseny nevezésének megnyitása ebben a csatornában (szervezőknek)
command-morris-tournament-standings = Egy verseny játékosai és állása
command-morris-tournament-list = A szerver versenyeinek listája
command-morris-tournament-edit = Verseny nevének, kezdésének, órájának vagy hosszának módosítása (szervezőknek)
command-morris-tournament-pause = Szünet: a folytatásig nem indul új játszma (szervezőknek)
command-morris-tournament-resume = Folytatás szünet után, vagy áthelyezés ide, ha a csatornája megszűnt (szervezőknek)
command-morris-tournament-end = Versenyjátszma eredményének megadása vagy javítása (szervezőknek)
command-morris-tournament-cancel = Verseny lefújása (szervezőknek)
command-morris-tournament-remove = Játékos végleges kizárása, akár a verseny vége után is (szervezőknek)
command-morris-tournament-export = Egy verseny játszmái, és kereszttáblája táblázatkezelőhöz
option-tournament-name = A verseny neve
option-tournament-format = Swiss: svájci (alapértelmezett). Round robin: körmérkőzés. Arena: amíg tart az idő. Vagy kieséses
option-tournament-clock = Perc+bónusz, vagy ligához nap lépésenként, például 3d (alapértelmezett: 5+3)
option-tournament-rounds = Csak Swiss: a fordulók száma (alapértelmezett: a létszámhoz igazodik)
option-tournament-minutes = Csak Arena: meddig tart (alapértelmezett: 30)
option-tournament-starts = Például 20 perc, 19:30 CET vagy holnap 20:00 (alapértelmezett: az Indítás gombra)
option-tournament-rated = Értékeltek-e a játszmái ezen a szerveren (alapértelmezett: nem)
option-tournament-tournament = A verseny neve vagy száma (üresen: az aktuális)
option-tournament-player = A játékos, aki a folyamatban lévő játszmáját is elveszíti
option-tournament-game = A játszma száma
option-tournament-result = Hogyan végződjön (alapértelmezett: Void, így senkinek sem számít)

## The card. $when is a time that Discord writes, such as "in 4 minutes".

button-join = Nevezés
button-leave = Visszalépés
button-start = Indítás
button-standings = Állás
button-check-in = Itt vagyok
tournament-number = { $number }. verseny
tournament-format = { $format ->
    [round-robin] Körmérkőzés
    [double-round-robin] Kétkörös körmérkőzés
    [knockout] Kieséses rendszer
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
    [double-round-robin] Mindenki kétszer játszik mindenkivel, mindkét színnel egyszer.
    [knockout] Minden ellenféllel két játszmát játszol, és csak a győztes jut tovább.
    [arena] Bármikor jöhetsz és mehetsz: új ellenfelet kapsz, amint valaki felszabadul.
   *[swiss] Minden fordulóban hasonló pontszámú ellenfelet kapsz. Senki sem esik ki.
} Minden játszmához értesítelek.
tournament-round = **{ $round }. forduló (összesen { $total })** · Folyamatban lévő játszmák: { $games }
tournament-next-round = **{ $round }. forduló (összesen { $total })** · Kezdés: { $when }.
tournament-next-games = A következő játszmák kezdése: { $when }.
tournament-games = Folyamatban lévő játszmák: { $games }
tournament-paused = ⏸️ **Szünetel:** semmi új nem indul, amíg egy szervező nem folytatja: `/morris-tournament resume`.
tournament-needs = ⚠️ { $reason ->
    [channel-gone] **Várakozik:** a csatornája megszűnt. Egy szervező áthelyezheti, ha egy másikban kiadja ezt: `/morris-tournament resume`.
    [refused] **Várakozó játszma (#{ $game }):** a Discord elutasítja az üzeneteit, de tovább próbálkozom. Ha az AutoMod tilt egy nevet, változtass ezen. Egy szervező el is döntheti a játszmát: `/morris-tournament end`.
   *[no-access] **Várakozik:** „Csatorna megtekintése” és „Üzenetek küldése” (gondolatmenetben „Üzenetek küldése gondolatmenetekben”) jogosultság kell nekem itt: { $channel }. Tábla nélkül nem jár az óra. Magamtól újrapróbálom, erre pedig azonnal: `/morris-tournament resume`.
}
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
tournament-scoring = -# { $format ->
    [round-robin] A győzelem 1, a döntetlen ½ pont. Holtversenyben a DE (egymás elleni eredmény: hány azonos pontszámút előzöl meg az egymás elleni játszmákban), majd az SB (Sonneborn-Berger: a legyőzöttjeid pontjai, döntetlennél a fele) dönt.
    [arena] A győzelem 1, a döntetlen ½ pont, de 10 lépésen belül a döntetlen 0. Holtversenyben a kevesebb játszma (G) dönt.
    [knockout] Minden ellenféllel két játszmát játszol. Egyenlőségnél a következő győzelem dönt, feleannyi idővel. Két újabb döntetlen után az előrébb kiemelt jut tovább.
   *[swiss] A győzelem és az erőnyerés 1, a döntetlen ½ pont. Holtversenyben a BH (Buchholz: az ellenfeleid pontjai), majd az SB (Sonneborn-Berger: eredmény szerint súlyozva) dönt.
}
tournament-own = A helyezésed: { $rank }/{ $players }. A pontszámod: { $points }.

## Remarks after a name in the standings

tournament-playing = játszik
tournament-late = később nevezett
tournament-knocked-out = kiesett: { $round }. forduló
tournament-annulled = a játszmái felét sem játszotta le, ezek senkinek sem számítanak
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
alert-paired-check-in = Játszma #{ $game } ({ $round }): { $player }, a színed { $side }, az ellenfeled { $opponent }, ő kezd. Nyomd meg most az **Itt vagyok** gombot, hogy nyerj, ha nem jön el.
note-check-in = -# { $side }: bármelyik gombbal jelezheted, hogy itt vagy. Ha egyik fél sem jön el, senki sem kap pontot.
checked-in = Feljegyeztem, hogy megjelentél (játszma #{ $game }). Az ellenfeled kezd, és ha nem lép, játék nélkül nyersz.
check-in-by-moving = Te következel (játszma #{ $game }). Lépj a táblán, ezzel jelzed, hogy itt vagy.
tournament-begins-soon = **{ $name }** · Kezdés: { $when }. Az első játszmádhoz értesítelek. { $players }
tournament-bye-ping = { $players }: nincs ellenfeled ebben a fordulóban (**{ $name }**, { $round }. forduló). { $format ->
    [round-robin] Sorban mindenki kimarad.
    [knockout] Egyenesen továbbjutsz a következő fordulóba.
   *[swiss] Erőnyerőként 1 pontot kapsz.
} Ha lesz még játszmád, értesítelek.
clock-first-move-or-forfeit = { $side } { $when } veszít, ha nem teszi meg az első lépését.
end-no-show = 🏆 **{ $side } nyert** játék nélkül: { $winner }. { $loser } nem jelent meg. A játszma nem értékelt.
end-both-absent = **Egyik játékos sem jelent meg,** így senki sem kap pontot. A játszma nem értékelt.
end-awarded-by-organiser = 🏆 **{ $side } nyert:** { $winner }, egy szervező döntése alapján.
end-drawn-by-organiser = 🤝 **Döntetlen** egy szervező döntése alapján.
end-voided-by-organiser = Egy szervező **érvénytelenítette**: a játszmának nincs eredménye, és nem számít.
end-forfeit = 🏆 **{ $side } nyert:** { $winner }. { $loser } játék nélkül veszít. A játszma nem értékelt.

## The end

tournament-podium = 🏆 Véget ért: **{ $name }**. A dobogó:
tournament-won-by-seed = -# A döntő egyenlő volt, így az előrébb kiemelt nyer.
tournament-medals-need-a-game = -# Érmet csak az kaphat, aki játszott legalább egy játszmát.
tournament-podium-note = -# A teljes mezőny: `/morris-tournament standings tournament:{ $number }`
stats-tournaments = **Versenyek:** { $total } részvétel, { $won } győzelem, { $count } dobogó

## Private answers

tournament-joined = Neveztél: **{ $name }**. Értesítelek, amikor kezdődik egy játszmád.
tournament-joined-late = Neveztél: **{ $name }**. A következő fordulótól játszol, akkor értesítelek.
tournament-left = Visszaléptél: **{ $name }**.
tournament-left-late = Visszaléptél: **{ $name }**. Új játszmát nem kapsz, a megkezdett még számít. A **Nevezés** gombbal a pontjaiddal együtt visszatérhetsz.
tournament-left-knockout = Visszaléptél: **{ $name }**. Új játszmát nem kapsz, a megkezdett még számít.
tournament-started = Elindult: **{ $name }**. Mostantól én párosítok és küldöm a táblákat.
tournament-removed = { $player } kikerült innen: **{ $name }**, és nem nevezhet újra. A befejezett játszmái megmaradnak.
tournament-disqualified = **{ $name }**: { $player } kizárás miatt az utolsó helyre kerül. A mögötte állók előrelépnek.
tournament-edited = Módosítva. A megkezdett játszmák órája nem változik.
tournament-now-paused = Szünetel: **{ $name }**. A megkezdett játszmák folytatódnak, de semmi új nem indul, amíg ki nem adod ezt: `/morris-tournament resume`.
tournament-not-entered = { $player } nem szerepel itt: **{ $name }**.
tournament-cancel-question = Lefújod ezt: **{ $name }**? Nem lesz dobogó. Ahol már mindketten léptek, a játszma folytatódik, a többi megszakad.
tournament-cancelled = Lefújva: **{ $name }**.
tournament-goes-on = Folytatódik: **{ $name }**.
tournament-list = **A szerver versenyei:** { $count }
tournament-stage = { $stage ->
    [sign-up] nevezhető
    [running] folyamatban
    [paused] szünetel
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
refused-rounds = A `rounds` csak svájci rendszerben adható meg (1–{ $most }). A körmérkőzésben és a kieséses rendszerben annyi van, amennyi kell, az arénához a `minutes` való.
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
refused-schedule-fixed = Már késő nevezni: a verseny sorsolása az induláskor véglegessé vált.
refused-entries-closed = Már késő nevezni: a nevezés a fordulók felénél lezárul.
refused-rounds-paired = Már elkészült a párosítás ({ $count }. forduló), így ennél kevesebb forduló nem lehet.
refused-nothing-to-edit = Add meg, mi változzon: `name`, `starts`, `clock`, `rounds` vagy `minutes`.
refused-already-paused = Ez a verseny már szünetel. Folytatás: `/morris-tournament resume`.
refused-not-paused = Ez a verseny nem szünetel, és semmi sem tartja fel.
refused-undo-in-tournament = Versenyen nem lehet lépést visszavonni.
refused-early-draw = Versenyen akkor ajánlhatsz döntetlent, ha már mindkét fél lépett.

## Standings and results

tournament-row = `{ $rank }.` { $player } · **{ $points }** pont
tournament-sits-out = { $player } ebben a fordulóban nem kap ellenfelet.
tournament-after-game = -# Ha lesz még játszmád ezen a versenyen, értesítelek. Az állás: `/morris-tournament standings tournament:{ $number }`
tournament-no-podium = **{ $name }**: nincs dobogó, mert aki érmet kaphatna, annak nincs beszámító játszmája.
