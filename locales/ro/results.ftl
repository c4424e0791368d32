tournament-crosstable-alt = Tabelul primilor { $count } din { $total } jucători: câte un rând, cu fiecare rezultat, rândul adversarului și totalul.
tournament-crosstable-key = În tabel, 3w1 e victorie cu Albul contra rândului 3, iar 3b½ remiză cu Negrul. + și - sunt rezultate fără joc, iar * nu are rezultat. Un rezultat între [ ] nu contează. Un apostrof înaintea unui nume împiedică foaia de calcul să-l modifice.
tournament-bracket-alt = Tabloul eliminatoriu (jucători: { $count }), cu capii de serie, scorul și câștigătorul fiecărui duel. Runda { $round }:

results-bye = pauză
results-player = Jucător { $number }
results-row = Rând
results-place = Loc
results-name = Nume
results-points = Puncte
results-round = Runda { $number }
results-against = Contra { $number }
results-game = Partida { $number }
tournament-games-elsewhere = Pentru partidele lui, folosește această comandă în { $channel }.
