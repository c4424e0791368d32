### Model-written.

command-morris-admin = A malom kezelése ezen a szerveren
command-morris-admin-settings = Nézd meg vagy módosítsd a szerver beállításait
command-morris-admin-end = Add meg vagy javítsd egy játszma eredményét, vagy érvénytelenítsd
command-morris-admin-ban = Tilts el egy tagot a játéktól ezen a szerveren
command-morris-admin-unban = Engedj újra játszani egy eltiltott tagot
option-admin-threads = Minden új játszma kapjon saját gondolatmenetet
option-admin-rated = Értékelt játszmák engedélyezése
option-admin-game = A játszma száma
option-admin-result = Hogyan végződjön (alapból: Void, ami az értékszám változását is visszavonja)
option-admin-member = A tag

settings-title = **A szerver beállításai**
settings-threads-on = Gondolatmenet játszmánként: **be**
settings-threads-off = Gondolatmenet játszmánként: **ki**
settings-rated-on = Értékelt játszmák: **engedélyezve**
settings-rated-off = Értékelt játszmák: **letiltva**
settings-language = A táblák nyelve: **{ $language }**
settings-language-automatic = A táblák nyelve: **a játszmát indító nyelve**, közösségi szerveren a szerveré
option-admin-language = A táblák nyelve (Automatic: az indítóé, vagy a közösségi szerveré)
settings-threads-lack = ⚠️ Ezen a csatornán hiányzó jogosultságaim: { $permissions }. Amíg nem kapom meg őket, az itteni játszmák a csatornán maradnak.
line-thread = Tábla: { $thread }

end-awarded = 🏆 **{ $side } nyert:** { $winner }, egy admin döntése alapján.
end-ruled-draw = 🤝 **Döntetlen** egy admin döntése alapján.
challenge-cancelled = Kihívás #{ $game }: { $host } kihívását egy admin eredmény nélkül törölte.
refused-already-void = Ez a játszma már érvénytelen.
refused-only-voidable = A számítógép elleni befejezett játszma nem kaphat más eredményt. Az érvénytelenítéshez hagyd ki a `result` opciót.
refused-same-result = Ennek a játszmának már ez az eredménye.
ruling-question = Ez a játszma véget ért. { $result ->
    [white] Legyen az eredménye **Fehér győzelme**?
    [black] Legyen az eredménye **Fekete győzelme**?
    [draw] Legyen az eredménye **döntetlen**?
   *[void] **Érvényteleníted**, hogy ne számítson?
} Az értékszámok és az állás ehhez igazodnak, de az azóta párosított játszmák megmaradnak.

banned = { $member } többé nem játszhat ezen a szerveren. A `/morris-admin unban` feloldja az eltiltást.
banned-already = { $member } már el van tiltva a játéktól ezen a szerveren.
banned-live-games = Az itt futó játszmái nyitva maradnak: { $games }. Feladhatja őket, de nem léphet, így le fog járni az ideje. A `/morris-admin end` azonnal lezár egy játszmát.
unbanned = { $member } újra játszhat ezen a szerveren.
unbanned-already = { $member } nincs eltiltva a játéktól ezen a szerveren.
refused-not-an-admin = Ez a parancs csak szerveren, „Szerver kezelése” jogosultsággal használható.
refused-ban-bot = A botok nem játszhatnak, így nincs mitől eltiltani őket.
refused-banned = Egy admin eltiltott a játéktól ennek a játszmának a szerverén. Az ottani játszmáidat még feladhatod.
refused-opponent-banned = Az ellenfeled nem játszhat ezen a szerveren.
refused-rated-not-allowed = Ez a szerver nem enged értékelt játszmákat. A `rated` opció nélkül működik a kihívás.
