pause-heading = Pausa
pause-practice = Es un combate de práctica. No hay nada en juego.
pause-pilgrimage = Cada paso se guarda. Puedes irte, y seguir más tarde.
pause-resume = Reanudar
pause-save = Guardar
pause-saved = Viaje guardado.
pause-leave-practice = Volver al bestiario
pause-to-maker = Volver a tu Guardián
pause-quit = Salir al menú
help-heading = Cómo jugar
skins-redeem = Canjear un código
title-current-daily = Camino del día · { $biome }
title-current-pilgrimage = Peregrinaje · Noche { $night } · { $biome }
title-current-journey = { $biome } · Nivel { $level } · { NUMBER($km, maximumFractionDigits: 1) } km
earned-achievements = { $count ->
        [one] Logro conseguido: { $names }
       *[other] Logros conseguidos: { $names }
    }
news-heading = Novedades
news-pilgrimage = El Peregrinaje: una vida, cinco Guardianes, seis Caminantes y doce Noches.
news-builds = Los dones suben de rango, se fusionan y se multiplican. Cada Guardián te deja su maniobra o su recuerdo, y los que ya venciste esperan en tus poderes.
news-parry = Un Perfecto evita todo el daño. Hay golpes imparables, a los que debes responder en tu turno.
news-story = Los Guardianes te recuerdan, tres viajeras comparten el camino, y hay un final.
news-duels = Sé el Guardián: crea un jefe a toques y envíaselo a alguien.
news-daily = En el Camino del día compites con todos tus amigos a la vez.
