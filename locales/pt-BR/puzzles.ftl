### Model-written.

command-morris-puzzle = Resolva o problema de hoje, e depois quantos mais quiser

puzzle-title = **Problema { $number }** · { $difficulty }
puzzle-title-today = **Problema de hoje** (nº { $number }) · { $difficulty }
puzzle-difficulty = { $difficulty ->
    [easy] Fácil
    [medium] Médio
   *[hard] Difícil
    }

puzzle-goal-win = Você joga com as { $side }. **Descubra como vencer.**

puzzle-turn = **Jogada { $turn } de { $moves }:** { $task }
puzzle-right = ✅ Certo.
puzzle-solved = 🎉 **Resolvido!**
puzzle-streak = Rating de problemas: { $rating } · Sequência: { $streak } · Recorde: { $best } · Resolvidos de primeira: { $solved }
puzzle-tried = -# Você já tentou este problema antes, então ele não muda nem seu rating nem sua sequência.

puzzle-button-solution = Ver a solução

option-number = O número do problema (padrão: o de hoje)
puzzle-unknown = Não tenho esse problema: eles vão de 1 a { $most }. `/morris puzzle` dá o de hoje.
puzzle-solution = **A solução:** { $moves }
puzzle-goal-draw = Você joga com as { $side }. **Segure o empate:** uma jogada errada perde.
puzzle-wrong-win = ❌ **{ $mv } deixa a vitória escapar.**
puzzle-wrong-draw = ❌ **{ $mv } perde.**
puzzle-blocked = As { $side } bloqueiam o moinho em { $point }, e você fica sem um jeito rápido de ganhar uma peça.
puzzle-parried = Isso dá às { $side } tempo para { $mv }, e depois você fica sem um jeito rápido de ganhar uma peça.
puzzle-deep = As { $side } respondem { $mv }. O dano só aparece mais tarde, mas a solução do jogo o comprova.
puzzle-also = Isso é tão bom quanto a continuação que eu tinha em mente: { $moves }.
puzzle-threat = Esta era a ameaça: { $reason }
puzzle-button-next = Próximo problema
puzzle-button-share = Compartilhar meu resultado
puzzle-by-theme = Treinar um tema
puzzle-own-mistakes = Meus próprios erros
option-theme = Treine uma ideia, ou os erros das suas últimas partidas
puzzle-number-or-theme = Informe `number` ou `theme`, mas não os dois.
puzzle-withdrawn = O problema { $number } foi retirado por ser incorreto ou sem graça. Seu resultado continua valendo. `/morris puzzle` dá o de hoje.
puzzle-shared-solved = 🧩 🟩 **{ $player }** resolveu o problema do dia (nº { $number }) de primeira. Sequência: { $streak }.
puzzle-shared-missed = 🧩 🟥 O problema do dia (nº { $number }) levou a melhor sobre **{ $player }**. Você consegue resolver?
