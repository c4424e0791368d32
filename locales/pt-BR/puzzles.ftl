### Model-written.

command-morris-puzzle = Resolva o problema de hoje, e depois quantos mais quiser

puzzle-title = **Problema { $number }** · { $difficulty }
puzzle-title-today = **Problema de hoje** (nº { $number }) · { $difficulty }
puzzle-difficulty = { $difficulty ->
    [easy] Fácil
    [medium] Médio
   *[hard] Difícil
    }

puzzle-goal-win = Você joga com as { $side }. **Vença em { $moves } jogadas,** contra qualquer defesa.
puzzle-goal-capture = Você joga com as { $side }. **Capture uma peça em { $moves } jogadas,** contra qualquer defesa e sem perder uma antes.

puzzle-turn = **Jogada { $turn } de { $moves }:** { $task }
puzzle-right = ✅ Certo.
puzzle-wrong = ❌ **Não é { $mv }:** agora a defesa consegue resistir por tempo demais.
puzzle-solved = 🎉 **Resolvido!**
puzzle-streak = Sequência: { $streak } · Recorde: { $best } · Resolvidos de primeira: { $solved }
puzzle-tried = -# Você já tentou este problema antes, então ele não muda sua sequência.
puzzle-more = Para outro problema, escolha uma dificuldade.

puzzle-button-back = Voltar ao problema
puzzle-button-solution = Ver a solução

option-number = O número do problema (padrão: o de hoje)
puzzle-unknown = Não tenho esse problema: eles vão de 1 a { $most }. `/morris puzzle` dá o de hoje.
puzzle-solution = **A solução:** { $moves }
