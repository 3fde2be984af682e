last-resort = El juego no pudo seguir. Revisa tu conexión y recarga.
last-resort-reload = Recargar
last-resort-export = Exportar
last-resort-no-export = No se pudo exportar. Recarga y prueba otra vez.
crash-saved = Tu progreso está guardado. Recarga para seguir.
crash-unsaved = Tu último progreso no está guardado. Expórtalo antes de recargar.
crash-never-saved = Los combates de demo y de práctica no se guardan: este acaba aquí.
