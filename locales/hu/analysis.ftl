command-morris-analyse = Próbálj ki lépéseket egy saját táblán, és nézd meg, melyik mennyit ér
option-position = Kiinduló állás a bot jelölésével vagy a Sanmill FEN-jeként
analysis-title = **Elemzőtábla**
analysis-best = { $side } legjobb lépései:
analysis-turn = **{ $side } lép:** { $task }
analysis-menu = -# Mindkét féllel te lépsz. A ⋯ alatt visszavonhatsz lépéseket, vagy folytathatod a gép ellen.
analysis-won = 🏆 **{ $side } nyert.**
analysis-withheld = Ez az állás legfeljebb két lépésre van egy emberek közötti, még tartó játszmától, ezért most nem mondok róla semmit. Kérd újra, ha az a játszma továbbhaladt.
turn-computer-withheld = **{ $side } lép:** { $player } vár, mert ez az állás legfeljebb két lépésre van egy emberek közötti, még tartó játszmától. Akkor lép, ha az a játszma továbbhaladt.
analysis-game-or-position = Vagy a `game`, vagy a `position` értékét add meg, ne mindkettőt.
button-analyse = Elemzőtábla
button-take-back = ◀ Visszavonás
button-keypad = Gombok
button-play-on = Folytatás a gép ellen
challenge-set-up-by-lot = A játszma a képen látható állásból indul, { $first } lép. A színeket sorsolom.
challenge-set-up-color = A játszma a képen látható állásból indul, { $first } lép. A kihívó színe: { $side }.
position-unreadable = Ezt az állást nem tudom elolvasni. Írd le a sorokat 7-től 1-ig W, B és pont jelekkel, majd hogy ki lép (w vagy b), Fehér és Fekete kézben lévő korongjait, és az 50 lépéses számlálót. A kezdőállás: `{ $position }`. A Sanmill FEN-je is jó.
position-impossible = Ez az állás lehetetlen: { $reason }.
position-miscounted = a korongok száma nem egyezik a táblával
position-capture-due = egy korongot még le kell venni. A lépés előtti vagy a levétel utáni állást add meg
position-too-many = az egyik félnek a táblán és kézben együtt több mint { $most } korongja van
position-count-too-high = az 50 lépéses számláló 50 fölött van
position-count-while-placing = az 50 lépéses számláló 0, amíg van korong kézben
position-over = Ebben az állásban a játszma már véget ért.
position-not-rated = Felrakott állásból induló játszma nem lehet értékelt. Hagyd ki a `rated` vagy a `position` beállítást.
position-unsolved = Üres tábláról induló játszmában nem lehet ennyi korong kézben, ezért ez az állás nincs benne a Tökéletes szint megoldásában. A Mester le tudja játszani.
analysis-of-game = **Játszma #{ $game }: elemzés** · { $number }/{ $total } lépés
analysis-side-line = **Játszma #{ $game }: elemzés** · mellékváltozat { $number } lépés után: { $moves }
analysis-next = A játszma így folytatódott: **{ $mv }**.
analysis-line = A legjobb folytatás: { $moves }
analysis-wins-in = { $moves ->
    [one] azonnal nyer
   *[other] { $moves } lépésben nyer
}
analysis-pitfalls = { $outlook }; vesztő válaszok: { $count }/{ $total }
analysis-trickiest = A döntetlent tartó lépések közül **{ $mv }** után hibázhat { $side } a legtöbbféleképpen.
analysis-legend = -# A képen ✓: { $side } nyer, =: döntetlen, ✕: veszít, mind bizonyítottan. A számok becsült eredmények, százalékban.
button-back-to-game = Vissza a játszmához
alt-winning = Nyer: { $moves }.
alt-drawing = Döntetlen: { $moves }.
alt-losing = Veszít: { $moves }.
alt-estimated = Becsült: { $moves }.
