### Model-written.

command-morris-export = Ia notația unei partide, ca s-o păstrezi sau s-o deschizi în alt program
command-morris-import = Lipește notația unei partide jucate în altă parte, ca s-o revezi și s-o analizezi
export-ready = Notația partidei #{ $game }:
export-too-long = Notația partidei #{ $game } e prea lungă ca s-o afișez, iar aici nu pot atașa fișiere. Cere-mi-o în privat.
import-title = Importă o partidă
import-label = Notația sau doar mutările
import-example = 1. d6 f4 2. d7 b4 3. d5xb4
import-done = Importată ca partida #{ $game }, doar pentru tine și fără rating.
import-dropped = Îți păstrez { $most ->
    [one] ultima partidă importată
    [few] ultimele { $most } partide importate
   *[other] ultimele { $most } de partide importate
    }, așa că am șters #{ $game } ca să fac loc.
import-several = Textul conține { $count ->
    [one] o partidă
    [few] { $count } partide
   *[other] { $count } de partide
    }. Importă-le pe rând.
import-no-moves = Notația nu conține nicio mutare.
end-recorded-win = 🏆 **{ $side } câștigă:** { $winner }, conform notației.
end-recorded-draw = 🤝 **Remiză,** conform notației.
end-unrecorded = Notația se oprește aici, fără rezultat.
record-past-draw = După regulile noastre, partida era remiză la mutarea { $number }, după { $most ->
    [one] o mutare
    [few] { $most } mutări
   *[other] { $most } de mutări
    } fără captură. E păstrată în întregime.
record-at-line = Rândul { $line }: { $problem }
record-in-game = Partida { $game }, rândul { $line }: { $problem }
record-bad-move = Mutarea { $number } ({ $side }), „{ $text }”: { $reason }
record-which-piece = Mai multe piese pot merge pe { $point }, deci notația trebuie să spună care: { $choices }.
record-no-target = Notația nu spune unde merge piesa de pe { $point }.
record-off-board = { $text } nu e un punct de pe tablă. Se pot citi doar partidele jucate pe cele 24 de puncte ale țintarului.
record-misnumbered = Urmează mutarea { $expected }, dar în notație scrie „{ $text }”. Lipsește o mutare sau e una în plus.
record-bare-numbers = Aceste numere pot fi puncte, numere de mutare sau secunde. Scrie coordonate (1. d6 f4), folosește forma din PlayOK (1. 5 14 2. 2 11) sau numește cele două coloane de mutări „Alb” și „Negru”.
record-unknown-start = Partida are o poziție de start pe care nu o pot citi: „{ $text }”. Pune-o într-o etichetă FEN sau Position, în notația acestui bot sau în cea din Sanmill.
record-fits-only = { $problem } Mutările se potrivesc însă cu varianta { $name }. Dacă despre ea e vorba, scrie [Variant "{ $name }"] deasupra lor.
record-contradiction = Eticheta „{ $text }” contrazice una anterioară.
record-unknown-result = „{ $text }” nu e un rezultat. Scrie 1-0, 0-1, 1/2-1/2 sau *.
record-inferred-variant = Regulile acestei partide sunt numite „Custom”. E citită ca { $name }, care se potrivește cu mutările ei. Dacă e greșit, numește varianta în eticheta Variant.
record-columns = Nu îmi dau seama care coloane conțin mutările. Numește-le „Alb” și „Negru”, în această ordine, sau șterge-le pe celelalte.
record-white-missing = Lipsește mutarea { $number } a Albului înaintea mutării Negrului.
record-variant = Asta e o partidă de „{ $text }”. Se pot citi doar țintarul și variantele lui No flying, Lasker și Twelve.
record-bad-tag = „{ $text }” nu e o etichetă de forma [White "ada"].
record-unclosed = Semnul „{ $text }” de aici nu e închis nicăieri.
record-unopened = Semnul „{ $text }” de aici nu închide nimic.
record-wrong-result = Rezultatul indicat e { $text }, dar din restul notației reiese { $actual }.
record-empty = Textul nu conține nicio partidă. O notație arată așa: 1. d6 f4 2. d7 b4 3. d5xb4
record-too-large = Textul e prea mare: limita e de { $most } KiB pentru o partidă.
record-too-many-moves = Partida e prea lungă: numărul maxim de mutări, ale ambilor jucători, e { $most }.
record-too-many-tags = Partida are prea multe etichete: limita e { $most }.
record-too-deep = Variantele sunt imbricate prea adânc: numărul maxim de niveluri e { $most }.
