# Portuguese, in Brazilian forms. The reader is "você", so verbs are the same for every player.
# pit and square casa, the pit opposite casa oposta, front pit casa da frente, store depósito, side lado, row fileira,
# board tabuleiro, sow semear, capture capturar, stone pedra, seed semente, shell concha, ball bolinha (all feminine),
# turn vez (numbered or counted: turno), move jogada, free move jogada grátis, go again jogar de novo, gap casa vazia,
# relay revezamento, feed alimentar, game partida, round and set rodada, match disputa, draw empate,
# Bao's house a nyumba (never "casa", which is a pit), house rules regras caseiras, hint dica,
# review revisão (button: Revisar), analysis análise, puzzle desafio, homework tarefa, link link,
# game record registro, rating pontuação, backup backup, clock relógio, engine motor.
# Online relay servidor, side line variante, main line linha principal.
# Toolbar: Desfazer, Refazer, Jogadas, Regras, Dica, Aprender.

## Players. $person is one of these keys, or "character", which has a $name too.

who = { $person ->
    [you] você
    [computer] o computador
    [friend] a outra pessoa
    [opponent] o adversário
    [first] o jogador 1
    [second] o jogador 2
    [south] Sul
    [north] Norte
   *[named] { $name }
}
Who = { $person ->
    [you] Você
    [computer] O computador
    [friend] A outra pessoa
    [opponent] O adversário
    [first] O jogador 1
    [second] O jogador 2
    [south] Sul
    [north] Norte
   *[named] { $name }
}
rival = { $rival ->
    [you] você
    [computer] o computador
    [friend] a outra pessoa
    [opponent] o adversário
    [first] o jogador 1
    [second] o jogador 2
    [south] Sul
    [north] Norte
   *[named] { $rival_name }
}
# With "de".
of-who = { $person ->
    [you] de você
    [computer] do computador
    [friend] da outra pessoa
    [opponent] do adversário
    [first] do jogador 1
    [second] do jogador 2
    [south] de Sul
    [north] de Norte
   *[named] de { $name }
}
# What a player owns.
Whose-turn = { $person ->
    [you] Sua vez
   *[other] Vez { of-who }
}
in-whose-store = { $person ->
    [you] no seu depósito
   *[other] no depósito { of-who }
}
Whose-store = { $person ->
    [you] Seu depósito
   *[other] Depósito { of-who }
}
Whose-pit = { $person ->
    [you] Sua casa { $pit }
   *[other] Casa { $pit } { of-who }
}
whose-tuzdyk = { $person ->
    [you] seu tuzdyk
   *[other] tuzdyk { of-who }
}
Whose-reserve = { $person ->
    [you] Sua reserva
   *[other] Reserva { of-who }
}
Whose-clock = { $person ->
    [you] Seu relógio
   *[other] Relógio { of-who }
}
whose-move = { $person ->
    [you] sua jogada
   *[other] a jogada { of-who }
}
Whose-best = { $person ->
    [you] Sua melhor jogada
   *[other] Melhor jogada { of-who }
}
whose-choice = { $person ->
    [you] sua escolha secreta
   *[other] a escolha secreta { of-who }
}

## Games. $game is the id of one.

game = { $game ->
    [mancala] { game-mancala }
    [kalah] { game-kalah }
    [oware] { game-oware }
    [wari] { game-wari }
    [sungka] { game-sungka }
    [congkak] { game-congkak }
    [toguz] { game-toguz }
    [namnam] { game-namnam }
    [bao] { game-bao }
    [bao-kujifunza] { game-bao-kujifunza }
    [omweso] { game-omweso }
    [oanquan] { game-oanquan }
    [mangala] { game-mangala }
    [bestemshe] { game-bestemshe }
    [pallanguzhi] { game-pallanguzhi }
    [avalanche] { game-avalanche }
   *[other] { $game }
}
# $count of the things that $game is played with.
pieces = { $game ->
    [mancala] { stones }
    [kalah] { stones }
    [oware] { seeds }
    [wari] { seeds }
    [sungka] { shells }
    [congkak] { shells }
    [toguz] { balls }
    [namnam] { seeds }
    [bao] { seeds }
    [bao-kujifunza] { seeds }
    [omweso] { seeds }
    [oanquan] { stones }
    [mangala] { stones }
    [bestemshe] { balls }
    [pallanguzhi] { seeds }
    [avalanche] { stones }
   *[other] { counters }
}
stones = { $count ->
    [0] { $count } pedras
    [one] { $count } pedra
   *[other] { $count } pedras
}
seeds = { $count ->
    [0] { $count } sementes
    [one] { $count } semente
   *[other] { $count } sementes
}
shells = { $count ->
    [0] { $count } conchas
    [one] { $count } concha
   *[other] { $count } conchas
}
balls = { $count ->
    [0] { $count } bolinhas
    [one] { $count } bolinha
   *[other] { $count } bolinhas
}
counters = { $count ->
    [0] { $count } peças
    [one] { $count } peça
   *[other] { $count } peças
}
# The same without a number.
piece-word = { $game ->
    [mancala] pedra
    [kalah] pedra
    [sungka] concha
    [congkak] concha
    [toguz] bolinha
    [oanquan] pedra
    [mangala] pedra
    [bestemshe] bolinha
    [avalanche] pedra
   *[other] semente
}
pieces-word = { $game ->
    [mancala] pedras
    [kalah] pedras
    [sungka] conchas
    [congkak] conchas
    [toguz] bolinhas
    [oanquan] pedras
    [mangala] pedras
    [bestemshe] bolinhas
    [avalanche] pedras
   *[other] sementes
}
# $count pieces, and in Ô ăn quan any $mandarins that go with them.
pieces-and-mandarins = { $mandarins ->
    [0] { pieces }
   *[other] { $count ->
        [0] { mandarins }
       *[other] { mandarins } e { pieces }
    }
}
mandarins = { $mandarins ->
    [1] um mandarim
   *[other] os dois mandarins
}

## Time

clock-seconds = { $seconds ->
    [0] { $seconds } segundos
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}

## Places

# Where a sowing ends, with its preposition.
landing = { $end ->
    [store] { in-whose-store }
    [other-store] no outro depósito
   *[pit] em { $end_pit }
}
# Where a capture is made, with its preposition.
captured-pits = { $listed ->
   *[yes] { $game ->
        [toguz] da casa { $pits }
        [bestemshe] da casa { $pits }
       *[other] de { $pits }
    }
    [no] { $pit_count ->
        [one] de { $pit_count } casa
       *[other] de { $pit_count } casas
    }
}

## Review

# A player's move, in the middle and at the start of a sentence.
whose-named-move = { $person ->
    [you] sua jogada ({ move })
   *[other] a jogada ({ move }) { of-who }
}
Whose-named-move = { $person ->
    [you] Sua jogada ({ move })
   *[other] A jogada ({ move }) { of-who }
}
