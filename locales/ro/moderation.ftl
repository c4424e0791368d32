### Model-written.

command-morris-admin = Administrează jocul de țintar pe acest server
command-morris-admin-settings = Vezi sau schimbă setările acestui server
command-morris-admin-end = Dă un rezultat unei partide, corectează-l sau anuleaz-o
command-morris-admin-ban = Interzice-i unui membru să joace pe acest server
command-morris-admin-unban = Lasă un membru cu interdicție să joace din nou
option-admin-threads = Creează câte un fir pentru fiecare partidă nouă
option-admin-rated = Permite partide cu rating
option-admin-game = Numărul partidei
option-admin-result = Cum se încheie (implicit: Void, care anulează și schimbarea de rating)
option-admin-member = Membrul
settings-title = **Setările acestui server**
settings-threads-on = Câte un fir pe partidă: **da**
settings-threads-off = Câte un fir pe partidă: **nu**
settings-rated-on = Partide cu rating: **permise**
settings-rated-off = Partide cu rating: **nepermise**
settings-language = Limba tablelor de joc: **{ $language }**
settings-language-automatic = Tablele de joc sunt în **limba celui care începe partida**, iar pe un server de comunitate în limba acestuia.
option-admin-language = Limba tablelor (Automatic: a celui care începe, sau a serverului de comunitate)
settings-threads-lack = ⚠️ Permisiuni care îmi lipsesc în acest canal: { $permissions }. Până le primesc, partidele de aici rămân în canal.
line-thread = Tabla: { $thread }
end-awarded = 🏆 **{ $side } câștigă:** { $winner }, prin decizia unui admin.
end-ruled-draw = 🤝 **Remiză** prin decizia unui admin.
challenge-cancelled = Provocarea #{ $game } de la { $host } a fost anulată de un admin, fără rezultat.
refused-already-void = Partida asta e deja anulată.
refused-only-voidable = O partidă încheiată contra calculatorului nu poate primi alt rezultat. Omite `result` ca s-o anulezi.
refused-same-result = Partida are deja acest rezultat.
ruling-question = Partida s-a încheiat. { $result ->
    [white] Schimbi rezultatul în **Albul câștigă**?
    [black] Schimbi rezultatul în **Negrul câștigă**?
    [draw] Schimbi rezultatul în **remiză**?
   *[void] O **anulezi**, ca să nu mai conteze?
} Ratingurile și clasamentele se ajustează, dar partidele stabilite între timp rămân.
banned = { $member } nu mai poate juca pe acest server. `/morris-admin unban` ridică interdicția.
banned-already = { $member } are deja interdicție de joc pe acest server.
banned-live-games = Partidele sale în curs de aici rămân deschise: { $games }. Poate ceda, dar nu poate muta, așa că îi va expira timpul. `/morris-admin end` încheie o partidă pe loc.
unbanned = { $member } poate juca din nou pe acest server.
unbanned-already = { $member } nu are interdicție de joc pe acest server.
refused-not-an-admin = Comanda se folosește pe un server și cere permisiunea de gestionare a serverului.
refused-ban-bot = Boții nu pot juca, deci n-ai ce să le interzici.
refused-banned = Un admin ți-a interzis să joci pe serverul acestei partide. Poți totuși să cedezi partidele de acolo.
refused-opponent-banned = Adversarul tău nu poate juca pe acest server.
refused-rated-not-allowed = Serverul nu permite partide cu rating. O provocare fără `rated` va merge.
