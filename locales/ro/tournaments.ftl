### Tournaments.

command-morris-tournament = Organizează și urmărește turnee
command-morris-tournament-create = Deschide înscrierile la un turneu în acest canal (organizatori)
command-morris-tournament-standings = Arată jucătorii și clasamentul unui turneu
command-morris-tournament-list = Listează turneele acestui server
command-morris-tournament-edit = Schimbă numele, începutul, ceasul sau durata unui turneu (organizatori)
command-morris-tournament-pause = Nu mai începe partide noi până la reluare (organizatori)
command-morris-tournament-resume = Reia după o pauză sau mută turneul aici dacă i-a dispărut canalul (organizatori)
command-morris-tournament-end = Dă un rezultat unei partide de turneu sau corectează-l (organizatori)
command-morris-tournament-cancel = Anulează un turneu (organizatori)
command-morris-tournament-remove = Scoate definitiv un jucător sau descalifică-l după final (organizatori)
command-morris-tournament-export = Obține partidele unui turneu și tabelul lui pentru o foaie de calcul
option-tournament-name = Numele turneului
option-tournament-format = Swiss: câteva runde (implicit). Round robin: fiecare cu fiecare. Arena: pe timp. Sau eliminatoriu
option-tournament-clock = Minute+increment, sau zile pe mutare, ca 3d, pentru o ligă (implicit: 5+3)
option-tournament-rounds = Doar Swiss: câte runde (implicit: după numărul de jucători)
option-tournament-minutes = Doar Arena: cât durează (implicit: 30)
option-tournament-starts = De exemplu 20 min, 19:30 EET sau mâine la 20:00 (implicit: când apeși Începe)
option-tournament-rated = Dacă partidele contează pentru ratingul acestui server (implicit: nu)
option-tournament-tournament = Numele sau numărul turneului (necompletat: cel curent)
option-tournament-player = Jucătorul, care pierde și partida pe care o joacă
option-tournament-game = Numărul partidei
option-tournament-result = Cum se încheie (implicit: Void, deci nu contează pentru nimeni)

## The card. $when is a time that Discord writes, such as "in 4 minutes".

button-join = Înscrie-te
button-leave = Retrage-te
button-start = Începe
button-standings = Clasament
button-check-in = Sunt aici
tournament-number = Turneul { $number }
tournament-format = { $format ->
    [round-robin] Fiecare cu fiecare
    [double-round-robin] Fiecare cu fiecare, tur-retur
    [knockout] Sistem eliminatoriu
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
    [double-round-robin] Fiecare joacă de două ori cu fiecare, o dată cu fiecare culoare.
    [knockout] Joci două partide cu fiecare adversar și doar câștigătorul merge mai departe.
    [arena] Vii și pleci când vrei: joci din nou imediat ce e cineva liber.
   *[swiss] În fiecare rundă joci cu cineva cu scor apropiat. Nimeni nu e eliminat.
} Te anunț la fiecare partidă.
tournament-round = **Runda { $round } din { $total }** · Partide în desfășurare: { $games }
tournament-next-round = **Runda { $round } din { $total }** începe { $when }.
tournament-next-games = Următoarele partide încep { $when }.
tournament-games = Partide în desfășurare: { $games }
tournament-paused = ⏸️ **În pauză:** nu începe nimic nou până când un organizator folosește `/morris-tournament resume`.
tournament-needs = ⚠️ { $reason ->
    [channel-gone] **În așteptare:** canalul lui a dispărut. Un organizator îl poate muta folosind `/morris-tournament resume` în altul.
    [refused] **Partida #{ $game } așteaptă:** Discord îi refuză mesajele, iar eu tot încerc. Dacă AutoMod blochează un nume, schimbă asta. Un organizator poate și să decidă partida cu `/morris-tournament end`.
   *[no-access] **În așteptare:** am nevoie în { $channel } de dreptul de a vedea canalul și de a trimite mesaje (într-un fir, de a trimite mesaje în fire). Fără tablă nu merge niciun ceas. Reîncerc singur, sau imediat la `/morris-tournament resume`.
}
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
tournament-scoring = -# { $format ->
    [round-robin] Victoria aduce 1, remiza ½. Departajare: DE (întâlnirea directă: câți dintre cei la egalitate cu tine sunt în urma ta în partidele dintre voi), apoi SB (Sonneborn-Berger: punctele celor învinși de tine, și jumătate la remiză).
    [arena] Victoria aduce 1, remiza ½, dar o remiză în cel mult 10 mutări aduce 0. Departajare: mai puține partide (G).
    [knockout] Joci două partide cu fiecare adversar. La egalitate decide următoarea victorie, cu jumătate din timp. După încă două remize trece capul de serie mai bun.
   *[swiss] Victoria sau runda de pauză aduce 1, remiza ½. Departajare: BH (Buchholz: punctele adversarilor tăi), apoi SB (Sonneborn-Berger: aceleași, ponderate cu rezultatele).
}
tournament-own = Ești pe locul { $rank } din { $players }. Punctele tale: { $points }.

## Remarks after a name in the standings

tournament-playing = joacă
tournament-late = înscriere târzie
tournament-knocked-out = eliminare în runda { $round }
tournament-annulled = a jucat sub jumătate din partide, care nu contează pentru nimeni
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
alert-paired-check-in = Partida #{ $game } ({ $round }): { $player }, joci cu { $side } contra { $opponent }, care începe. Apasă acum **Sunt aici**, ca să câștigi dacă nu vine.
note-check-in = -# { $side }: apasă orice buton ca să arăți că ai venit. Dacă lipsesc amândoi, nimeni nu ia puncte.
checked-in = Am notat că ai venit la partida #{ $game }. Adversarul mută primul, iar dacă nu mută, câștigi prin neprezentare.
check-in-by-moving = E rândul tău în partida #{ $game }. Mută pe tablă ca să arăți că ai venit.
tournament-begins-soon = **{ $name }** începe { $when }. Te anunț la prima ta partidă. { $players }
tournament-bye-ping = { $players }: nu ai adversar în runda { $round } din **{ $name }**. { $format ->
    [round-robin] Fiecare stă pe rând.
    [knockout] Treci direct în runda următoare.
   *[swiss] Această pauză îți aduce 1 punct.
} Dacă mai ai o partidă, te anunț.
clock-first-move-or-forfeit = { $side } pierde { $when } dacă nu face prima mutare.
end-no-show = 🏆 **{ $side } câștigă** prin neprezentare: { $winner }. { $loser } nu a venit. Partida nu contează pentru rating.
end-both-absent = **Niciun jucător nu a venit,** deci nimeni nu ia puncte. Partida nu contează pentru rating.
end-awarded-by-organiser = 🏆 **{ $side } câștigă:** { $winner }, prin decizia unui organizator.
end-drawn-by-organiser = 🤝 **Remiză** prin decizia unui organizator.
end-voided-by-organiser = **Anulată** de un organizator: partida nu are rezultat și nu contează.
end-forfeit = 🏆 **{ $side } câștigă:** { $winner }. { $loser } cedează punctul. Partida nu contează pentru rating.

## The end

tournament-podium = 🏆 **{ $name }** s-a încheiat. Podiumul:
tournament-won-by-seed = -# Finala era la egalitate, deci câștigă capul de serie mai bun.
tournament-medals-need-a-game = -# Doar cine a jucat o partidă poate lua o medalie.
tournament-podium-note = -# `/morris-tournament standings tournament:{ $number }` îi arată pe toți.
stats-tournaments = **Turnee:** jucate { $total }, câștigate { $won }, pe podium { $count }

## Private answers

tournament-joined = Te-ai înscris la **{ $name }**. Te anunț când începe o partidă a ta.
tournament-joined-late = Te-ai înscris la **{ $name }** și joci de la runda următoare. Te anunț atunci.
tournament-left = Te-ai retras din **{ $name }**.
tournament-left-late = Te-ai retras din **{ $name }** și nu mai primești partide. Una începută contează încă. Cu **Înscrie-te** revii cu punctele tale.
tournament-left-knockout = Te-ai retras din **{ $name }** și nu mai primești partide. Una începută contează încă.
tournament-started = **{ $name }** a început. De acum fac eu împerecherile și postez tablele.
tournament-removed = { $player } nu mai e în **{ $name }** și nu poate reveni. Partidele încheiate rămân.
tournament-disqualified = Descalificare în **{ $name }**: { $player } trece pe ultimul loc. Cei din urma sa urcă.
tournament-edited = Am schimbat. Partidele începute își păstrează ceasul.
tournament-now-paused = **{ $name }** e în pauză. Partidele începute continuă și nu începe nimic nou până nu folosești `/morris-tournament resume`.
tournament-not-entered = { $player } nu e în **{ $name }**.
tournament-cancel-question = Anulezi **{ $name }**? Nu va avea podium. Partidele în care au mutat amândoi continuă, celelalte se opresc.
tournament-cancelled = **{ $name }** e anulat.
tournament-goes-on = **{ $name }** continuă.
tournament-list = **Turnee pe acest server:** { $count }
tournament-stage = { $stage ->
    [sign-up] înscrieri deschise
    [running] în desfășurare
    [paused] în pauză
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
refused-rounds = `rounds` e doar pentru Swiss, de la 1 la { $most }. Un Round robin sau un turneu eliminatoriu are câte trebuie, iar o arenă are `minutes`.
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
refused-schedule-fixed = E prea târziu: întâlnirile s-au fixat la începutul acestui turneu.
refused-entries-closed = E prea târziu: înscrierile se închid la jumătatea rundelor.
refused-rounds-paired = Împerecherile rundei { $count } sunt deja făcute, deci nu pot fi mai puține runde.
refused-nothing-to-edit = Spune ce să schimb: `name`, `starts`, `clock`, `rounds` sau `minutes`.
refused-already-paused = Acest turneu e deja în pauză. `/morris-tournament resume` îl reia.
refused-not-paused = Acest turneu nu e în pauză și nimic nu îl ține pe loc.
refused-undo-in-tournament = Într-un turneu mutările nu pot fi luate înapoi.
refused-early-draw = Într-un turneu poți propune remiză după ce au mutat amândoi.

## Standings and results

tournament-row = `{ $rank }.` { $player } · **{ $points }** pct.
tournament-sits-out = { $player } stă: nu are adversar în această rundă.
tournament-after-game = -# Dacă mai ai o partidă în acest turneu, te anunț. `/morris-tournament standings tournament:{ $number }` arată clasamentul.
tournament-no-podium = **{ $name }** nu are podium, fiindcă nimeni care ar putea lua o medalie nu a jucat o partidă care contează.
