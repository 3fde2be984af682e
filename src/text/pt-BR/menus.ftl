pause-heading = Pausa
pause-practice = Esta luta é um treino. Nada está em jogo.
pause-pilgrimage = Cada passo fica salvo. Você pode sair e continuar depois.
pause-resume = Continuar
pause-save = Salvar
pause-saved = Jornada salva.
pause-leave-practice = Voltar ao bestiário
pause-to-maker = Voltar ao seu Guardião
pause-quit = Sair para o início
help-heading = Como jogar
skins-redeem = Resgatar código
title-current-daily = Estrada do Dia · { $biome }
title-current-pilgrimage = Romaria · Noite { $night } · { $biome }
title-current-journey = { $biome } · Nível { $level } · { NUMBER($km, maximumFractionDigits: 1) } km
earned-achievements = { $count ->
        [1] Nova conquista: { $names }
       *[other] Novas conquistas: { $names }
    }
news-heading = Novidades
news-pilgrimage = A Romaria: uma vida, cinco Guardiões, seis Andarilhos e doze Noites.
news-builds = Os dons sobem de grau, se fundem e se multiplicam. Cada Guardião deixa uma manobra ou uma lembrança, e as dos que você já venceu esperam no seu arsenal.
news-parry = Um Perfeito anula o dano. Certos golpes não se aparam e pedem resposta na sua vez.
news-story = Os Guardiões se lembram de você, três viajantes dividem a estrada, e ela tem um final.
news-duels = Seja o Guardião: batuque uma luta de chefe e mande para alguém.
news-daily = Na Estrada do Dia, você corre contra todos os amigos de uma vez.
