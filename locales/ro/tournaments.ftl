### Tournaments.

command-morris-tournament = Organizează și urmărește turnee
command-morris-tournament-create = Deschide înscrierile la un turneu în acest canal (organizatori)
command-morris-tournament-standings = Arată jucătorii și clasamentul unui turneu
command-morris-tournament-list = Listează turneele acestui server
command-morris-tournament-cancel = Anulează un turneu (organizatori)
command-morris-tournament-remove = Scoate definitiv un jucător dintr-un turneu (organizatori)
command-morris-tournament-export = Obține partidele și tabelul unui turneu ca fișiere (organizatori)
option-tournament-name = Numele turneului
option-tournament-format = Swiss: câteva runde (implicit). Round robin: fiecare cu fiecare. Arena: până expiră timpul
option-tournament-clock = Minute+increment, sau zile pe mutare, ca 3d, pentru o ligă (implicit: 5+3)
option-tournament-rounds = Doar Swiss: câte runde (implicit: după numărul de jucători)
option-tournament-minutes = Doar Arena: cât durează (implicit: 30)
option-tournament-starts = De exemplu 20m, 19:30 UTC+2 sau 2027-01-08 19:30 (implicit: când apeși Începe)
option-tournament-rated = Dacă partidele contează pentru ratingul acestui server (implicit: nu)
option-tournament-tournament = Numele sau numărul turneului (necompletat: cel curent)
option-tournament-player = Jucătorul, care pierde și partida pe care o joacă

## The card. $when is a time that Discord writes, such as "in 4 minutes".

button-join = Înscrie-te
button-leave = Retrage-te
button-start = Începe
button-standings = Clasament
tournament-number = Turneul { $number }
tournament-format = { $format ->
    [round-robin] Fiecare cu fiecare
    [arena] Arenă
   *[swiss] Sistem elvețian
}
tournament-rounds = { $count ->
    [one] o rundă
    [few] { $count } runde
   *[other] { $count } de runde
}
tournament-minutes = durează { $minutes } min
tournament-sign-up = Apasă **Înscrie-te** ca să joci. Pornește când un organizator apasă **Începe**.
tournament-sign-up-until = Apasă **Înscrie-te** ca să joci. Început: { $when }.
tournament-players = { $count ->
    [0] Nu s-a înscris nimeni.
   *[other] **Jucători ({ $count }):** { $players }
}
tournament-more = …și încă { $count }.
tournament-explained = -# { $format ->
    [round-robin] Fiecare joacă o dată cu fiecare.
    [arena] Vii și pleci când vrei: joci din nou imediat ce e cineva liber.
   *[swiss] În fiecare rundă joci cu cineva cu scor apropiat. Nimeni nu e eliminat.
} Te anunț la fiecare partidă.
tournament-round = **Runda { $round } din { $total }** · Partide în desfășurare: { $games }
tournament-next-round = **Runda { $round } din { $total }** începe { $when }.
tournament-arena = **Arena e deschisă** și se închide { $when }. Partide în desfășurare: { $games }
tournament-closing = **Timpul a expirat.** Ultimele partide în desfășurare: { $games }
tournament-over = { $ending ->
    [no-pairing] **Încheiat mai devreme:** încă o rundă ar fi repetat o întâlnire sau o pauză.
    [deserted] **Încheiat mai devreme:** au rămas mai puțin de doi jucători.
    [too-few] **Anulat:** s-au înscris mai puțin de doi jucători.
    [cancelled] **Anulat** de un organizator.
    [no-channel] **Anulat:** nu am mai putut posta în canalul lui.
   *[completed] **Încheiat.** Acesta este clasamentul final.
}
tournament-scoring = -# Victoria aduce 1, remiza ½. Departajare: BH (Buchholz: punctele adversarilor tăi), apoi SB (Sonneborn-Berger: aceleași, ponderate cu rezultatele).
tournament-own = Ești pe locul { $rank } din { $players }. Punctele tale: { $points }.

## Remarks after a name in the standings

tournament-playing = joacă
tournament-late = înscriere târzie
tournament-bye = pauză în runda { $round }
tournament-forfeits = pierdute fără joc: { $count }
tournament-void = partide anulate: { $count }
tournament-withdrawn = { $reason ->
    [absent] retragere după două absențe
    [removed] excludere de către un organizator
    [banned] retragere de către un admin
   *[left] s-a retras
}

## Games

tournament-game = { $name }, runda { $round }
alert-paired = Partida #{ $game } ({ $round }): { $player }, joci cu { $side } contra { $opponent }. Fă prima mutare la timp, altfel pierzi.
clock-first-move-or-forfeit = { $side } are { $left } pentru prima mutare, altfel pierde { $when }.
end-no-show = 🏆 **{ $side } câștigă** prin neprezentare: { $winner }. { $loser } nu a venit. Partida nu contează pentru rating.
end-forfeit = 🏆 **{ $side } câștigă:** { $winner }. { $loser } cedează punctul. Partida nu contează pentru rating.

## The end

tournament-podium = 🏆 **{ $name }** s-a încheiat. Podiumul:
tournament-podium-note = -# `/morris-tournament standings tournament:{ $number }` îi arată pe toți, cu departajările.
stats-tournaments = **Turnee:** jucate { $total }, câștigate { $won }, pe podium { $count }

## Private answers

tournament-joined = Te-ai înscris la **{ $name }**. Te anunț când începe o partidă a ta.
tournament-joined-late = Te-ai înscris la **{ $name }** și joci de la runda următoare. Te anunț atunci.
tournament-left = Te-ai retras din **{ $name }**.
tournament-left-late = Te-ai retras din **{ $name }** și nu mai primești partide. Una începută contează încă. Cu **Înscrie-te** revii cu punctele tale.
tournament-started = **{ $name }** a început. De acum fac eu împerecherile și postez tablele.
tournament-removed = { $player } nu mai e în **{ $name }** și nu poate reveni. Partidele încheiate rămân.
tournament-not-entered = { $player } nu e în **{ $name }**.
tournament-cancel-question = Anulezi **{ $name }**? Nu va avea podium. Partidele în care au mutat amândoi continuă, celelalte se opresc.
tournament-cancelled = **{ $name }** e anulat.
tournament-goes-on = **{ $name }** continuă.
tournament-list = **Turnee pe acest server:** { $count }
tournament-stage = { $stage ->
    [sign-up] înscrieri deschise
    [running] în desfășurare
    [called-off] anulat
   *[finished] încheiat
}

## Refusals

tournament-none = Acest server nu are niciun turneu în curs. Un organizator deschide unul cu `/morris-tournament create`.
tournament-which = Sunt deschise mai multe turnee. Alege unul în opțiunea `tournament`.
refused-no-such-tournament = Acest server nu are un asemenea turneu. `/morris-tournament list` le arată.
refused-not-in-a-server = Asta merge doar pe un server.
refused-not-an-organiser = Doar un organizator poate face asta: cineva care poate gestiona evenimentele sau serverul.
refused-too-many-tournaments = Un server poate avea { $most } turnee deschise. Încheie sau anulează mai întâi unul.
refused-tournament-name = Numele unui turneu are între 1 și { $most } de caractere.
refused-rounds = `rounds` e doar pentru Swiss, de la 1 la { $most }. Un Round robin are câte trebuie, iar o arenă are `minutes`.
refused-minutes = `minutes` e durata unei arene, de la 1 la { $most }. Timpul unei partide se dă în `clock`.
refused-slow-arena = O arenă are nevoie de un ceas în minute, ca 5+3.
refused-cannot-post = Pentru asta trebuie să pot posta singur aici: să fiu membru al serverului, cu dreptul de a vedea canalul și de a trimite mesaje în el.
refused-tournament-begun = Acest turneu a început deja.
refused-tournament-over = Acest turneu s-a încheiat.
refused-tournament-full = Turneul e plin. Locuri: { $most }.
refused-too-few-players = Un turneu are nevoie de cel puțin doi jucători, așa că înscrierile rămân deschise.
refused-already-joined = Ești deja în acest turneu.
refused-not-joined = Nu ești în acest turneu.
refused-removed-by-organiser = Un organizator te-a scos din acest turneu, așa că nu poți reveni.
refused-no-more-pairings = E prea târziu: ultimele partide ale turneului au început.
refused-schedule-fixed = E prea târziu: programul unui turneu fiecare cu fiecare se fixează la început.
refused-undo-in-tournament = Într-un turneu mutările nu pot fi luate înapoi.
refused-early-draw = Într-un turneu poți propune remiză după ce au mutat amândoi.

## Standings and results

tournament-row = `{ $rank }.` { $player } · **{ $points }** pct.
tournament-sits-out = { $player } stă: nu are adversar în această rundă.
tournament-after-game = -# Dacă mai ai o partidă în acest turneu, te anunț. `/morris-tournament standings tournament:{ $number }` arată clasamentul.
tournament-no-podium = **{ $name }** nu mai are podium, fiindcă nicio partidă nu are rezultat.
