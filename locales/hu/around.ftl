### Model-written.

command-morris-undo = Vond vissza az utolsó lépésed, vagy kérj visszavonást
command-morris-preferences = Téma, gombok, emlékeztetők, kihívások és a lépések megerősítésének beállítása

button-undo = Visszavonás
button-accept-undo = Visszavonhatja
button-decline-undo = Nem vonhatja vissza
button-decline-draw = Döntetlen elutasítása
undone = Játszma #{ $game }: visszavontad az utolsó lépésed, te jössz.
undo-sent = Játszma #{ $game }: kérted az utolsó lépésed visszavonását. A kérés a következő lépésig él.
offer-undo = Játszma #{ $game }: { $receiver }, { $giver } szeretné visszavonni ezt: **{ $moves }**. A kérés a következő lépéssel lejár.
offer-undo-accepted = Játszma #{ $game }: { $receiver } beleegyezett, a lépés visszavonva.
offer-undo-declined = Játszma #{ $game }: { $receiver } elutasította a visszavonást.
refused-nothing-to-undo = Még nincs visszavonható lépésed.
refused-undo-in-rated-game = Értékelt játszmában nem lehet lépést visszavonni.
refused-answer-first = Az ellenfeled ajánlata válaszra vár. Előbb fogadd el vagy utasítsd el.
note-repetition = Ez az állás már háromszor előfordult. Ez magában nem döntetlen, de felajánlhatod: `/morris draw`.
note-demoted = A Tökéletes szint már nem tudja olvasni a megoldást, ezért a játszma hátralévő részét a Mester játssza.

button-rematch = Visszavágó
challenge-rematch = **Visszavágó #{ $game }** · { $guest }, { $host } visszavágót ajánl neked.
rematch-score = Állás: { $first } **{ $first_points } – { $second_points }** { $second }
rematch-accepted = Mindketten visszavágót kértetek, így elindult az új játszma: #{ $game }.
rematch-elsewhere = Ott ajánld fel a visszavágót, ahol az ellenfeled látja: { $channel }. Itt a `/morris challenge` parancsot használhatod.
refused-rematch-exists = Ennek a játszmának már van visszavágója: #{ $game }. A `/morris board game:{ $game }` megmutatja.
refused-no-rematch = Ennek a játszmának nem lehet visszavágója. Indíts újat: `/morris challenge`.

button-menu = Menü
button-back = Vissza
button-earlier-moves = Korábbi lépések
button-later-moves = Későbbi lépések
menu-moves = Lépések: { $moves }
menu-no-moves = Még nem volt lépés.
pick-move = Válassz lépést: { $first } … { $last }
pick-closes-mill = Malmot zár
pick-mill = Játszma #{ $game }: **{ $mv }** malmot zár. Melyik korongot veszed le?
pick-capture = Válaszd ki, melyik korongot veszed le
pick-takes = Leveszi: { $point }

move-question = Játszma #{ $game }: ezt léped: **{ $mv }**?
move-played = Játszma #{ $game }: { $played }
move-cancelled = Nem lépted meg: { $mv }.

preferences = **A beállításaid** minden szerveren
button-remind-in-channel = Emlékeztető a csatornán
button-remind-by-dm = Emlékeztető privátban
button-remind-never = Emlékeztetők ki
button-allow-challenges = Jöhet kihívás
button-refuse-challenges = Nem kérek kihívást
button-move-at-once = Azonnali lépés
button-confirm-moves = Lépések megerősítése
button-layout-keypad = Teljes gombsor
button-layout-compact = Tömör gombok
preferred-remind-in-channel = Ha egy játszma rád vár, **a csatornáján** kapsz emlékeztetőt.
preferred-remind-by-dm = Ha egy játszma rád vár, **privát üzenetben** kapsz emlékeztetőt.
preferred-remind-never = Az emlékeztetők **ki vannak kapcsolva**.
preferred-allow-challenges = Bárki **kihívhat**.
preferred-refuse-challenges = **Senki sem hívhat ki.** Te továbbra is kihívhatsz másokat, és elfogadhatsz nyílt kihívásokat.
preferred-move-at-once = A lépéseid **azonnal** megtörténnek.
preferred-confirm-moves = Előbb **minden lépést megerősítesz**. Az óra közben is jár.
preferred-layout-keypad = A **teljes gombsoron** lépsz, ahol minden pontnak állandó helye van.
preferred-layout-compact = **Tömör gombokkal** lépsz: csak a lehetséges lépések, és a tolás egy koppintás.
refused-no-challenges = Ő nem kér kihívásokat, ezért nem küldtem semmit. Nyílt kihívást (`/morris challenge`) így is elfogadhat.
button-theme-wood = Fa
preferred-theme-wood = Az általad indított játszmák és a saját tábláid témája: **fa**.
button-theme-dark = Sötét
preferred-theme-dark = Az általad indított játszmák és a saját tábláid témája: **sötét**.
button-theme-contrast = Kontrasztos
preferred-theme-contrast = Az általad indított játszmák és a saját tábláid témája: **kontrasztos**.
