command-morris-analyse = Încearcă mutări pe o tablă privată și vezi cât valorează fiecare
option-position = O poziție de pornire, în notația acestui bot sau ca FEN din Sanmill
analysis-title = **Tablă de analiză**
analysis-best = Cele mai bune mutări pentru { $side }:
analysis-turn = **{ $side } la mutare:** { $task }
analysis-menu = -# Muți pentru ambele părți. Din ⋯ poți retrage mutări sau continua împotriva calculatorului.
analysis-won = 🏆 **{ $side } câștigă.**
analysis-withheld = Tabla aceasta este la cel mult două mutări de o partidă între oameni care încă se joacă, așa că nu spun acum nimic despre ea. Cere din nou după ce acea partidă avansează.
turn-computer-withheld = **{ $side } la mutare:** { $player } așteaptă, fiindcă tabla aceasta este la cel mult două mutări de o partidă între oameni care încă se joacă. Va muta după ce acea partidă avansează.
analysis-game-or-position = Dă fie `game`, fie `position`, nu pe amândouă.
button-analyse = Tablă de analiză
button-take-back = ◀ Retrage
button-keypad = Taste
button-play-on = Continuă cu calculatorul
challenge-set-up-by-lot = Partida începe din poziția afișată, cu { $first } la mutare. Culorile se trag la sorți.
challenge-set-up-color = Partida începe din poziția afișată, cu { $first } la mutare. Cine a lansat provocarea joacă cu { $side }.
position-unreadable = Nu pot citi poziția. Scrie rândurile de la 7 la 1 cu W, B și puncte, apoi cine mută (w sau b), piesele din mână ale Albului și ale Negrului și numărătoarea celor 50 de mutări. Începutul este `{ $position }`. Merge și un FEN din Sanmill.
position-impossible = Poziția este imposibilă: { $reason }.
position-miscounted = numărul pieselor nu se potrivește cu tabla
position-capture-due = mai e de luat o piesă. Dă poziția de dinaintea mutării sau de după captură
position-too-many = o parte are mai mult de { $most } piese, pe tablă și în mână la un loc
position-count-too-high = numărătoarea celor 50 de mutări trece de 50
position-count-while-placing = numărătoarea celor 50 de mutări trebuie să fie 0 cât timp sunt piese în mână
position-over = În poziția aceea partida s-a încheiat deja.
position-not-rated = O partidă dintr-o poziție aranjată nu poate fi cu rating. Renunță la `rated` sau la `position`.
position-unsolved = Nicio partidă începută cu tabla goală nu are atâtea piese în mână, deci poziția nu e în soluția nivelului Perfect. Expert o poate juca.
analysis-of-game = **Analiza partidei #{ $game }** · mutarea { $number } din { $total }
analysis-side-line = **Analiza partidei #{ $game }** · variantă după mutarea { $number }: { $moves }
analysis-next = Partida a continuat cu **{ $mv }**.
analysis-line = Cea mai bună continuare: { $moves }
analysis-wins-in = { $moves ->
    [one] câștigă pe loc
    [few] câștigă în { $moves } mutări
   *[other] câștigă în { $moves } de mutări
}
analysis-pitfalls = { $outlook }; răspunsuri care pierd: { $count } din { $total }
analysis-trickiest = Dintre mutările de remiză, după **{ $mv }** { $side } are cele mai multe ocazii să greșească.
analysis-legend = -# În imagine, ✓ câștigă pentru { $side }, = face remiză și ✕ pierde, toate dovedite. Un număr e un scor estimat, în procente.
button-back-to-game = Înapoi la partidă
alt-winning = Câștigă: { $moves }.
alt-drawing = Fac remiză: { $moves }.
alt-losing = Pierd: { $moves }.
alt-estimated = Estimate: { $moves }.
