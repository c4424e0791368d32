### Model-written.

player-computer = Calculatorul ({ $level })
player-anyone = oricine
board-title = **Partida #{ $game }** · ⚪ { $white } · ⚫ { $black }
board-rated = Cu rating
board-hands = În mână: Albul { $white }, Negrul { $black }.
board-moved = -# Partida #{ $game } are un mesaj mai nou. Îl vezi cu `/morris board`.
board-moved-to = -# Partida #{ $game } continuă aici: { $link }
board-snapshot = **{ $side } la mutare:** { $player }
    -# Un instantaneu: nu urmărește partida.
alt-pieces = Albul: { $white }. Negrul: { $black }.
alt-none = nicio piesă
alt-turn = { $side } la mutare.
alt-takeable = S-a închis o moară, care poate lua { $points }.
turn = **{ $side } la mutare:** { $player }, { $task }
turn-computer = **{ $side } la mutare:** { $player } se gândește…
task-place = apasă pe un punct liber ca să pui o piesă ({ $hand } în mână).
task-slide = apasă pe punctul unde vrei să muți sau mai întâi pe piesă.
task-fly = apasă pe orice punct liber și pe piesa care sare acolo, în orice ordine.
task-brief-place = pune o piesă.
task-brief-move = mută o piesă.
task-pick = apasă pe o mutare: arată piesa ta, apoi destinația ei.
task-target = unde merge piesa de pe { $from }? Cu ↩ renunți.
task-source = care piesă merge pe { $to }: { $sources }? Cu ↩ renunți.
task-take = { $to } închide o moară! Ia una dintre piesele încadrate cu roșu: apasă butonul ei roșu.
note-protected = Piesele din mori ({ $points }) sunt protejate cât timp există altele în afara morilor.
note-all-in-mills = Toate piesele adversarului sunt în mori, așa că oricare poate fi luată.
note-flying = { $side } a rămas cu trei piese și acum poate sări pe orice punct liber.
note-count = { $variant ->
    [lasker] Mutări fără captură sau punere: { $count } din { $most }. La { $most } e remiză.
   *[standard] Mutări fără captură: { $count } din { $most }. La { $most } e remiză.
}
end-two-pieces = 🏆 **{ $side } câștigă:** { $winner }. { $loser } mai are doar două piese.
end-blocked = 🏆 **{ $side } câștigă:** { $winner }. { $loser } are toate piesele blocate și nu poate muta.
end-resignation = 🏆 **{ $side } câștigă:** { $winner }. { $loser } a cedat.
end-fifty-moves = 🤝 **Remiză:** 50 de mutări fără captură.
end-agreement = 🤝 **Remiză** de comun acord.
end-voided = **Anulată** de un admin: partida nu are rezultat și nu se ia în calcul.
end-abandoned = 🏆 **{ $side } câștigă:** { $winner }. { $loser } n-a mai mutat de prea mult timp.
end-aborted = **Oprită,** fără rezultat: partida s-a încheiat înainte să mute ambii jucători.
task-place-first = apasă pe un punct liber ca să pui prima piesă. Trei în linie fac o moară.
