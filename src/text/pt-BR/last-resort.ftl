last-resort = O jogo parou. Confira a conexão e recarregue.
last-resort-reload = Recarregar
last-resort-export = Exportar
last-resort-no-export = Não deu para exportar. Recarregue e tente de novo.
crash-saved = Seu progresso está salvo. Recarregue para continuar.
crash-unsaved = Seu último progresso não foi salvo. Exporte antes de recarregar.
crash-never-saved = Lutas de demo e de treino não são salvas: esta acaba aqui.
