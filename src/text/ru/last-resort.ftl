last-resort = Сбой игры. Проверь связь и обнови страницу.
last-resort-reload = Обновить
last-resort-export = Экспорт
last-resort-no-export = Экспорт не удался. Обнови и повтори.
crash-saved = Всё сохранено. Обнови страницу и продолжай.
crash-unsaved = Не всё сохранено. Сделай экспорт, потом обнови.
crash-never-saved = Демо и тренировки не сохраняются: бой окончен.
