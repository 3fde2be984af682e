last-resort = 続行できません。接続を確認し、再読み込みしてください。
last-resort-reload = 再読み込み
last-resort-export = 書き出す
last-resort-no-export = 書き出せません。再読み込み後にお試しください。
crash-saved = 保存済みです。再読み込みで再開できます。
crash-unsaved = 未保存です。再読み込みの前に書き出してください。
crash-never-saved = 体験版と練習は保存されず、ここで終了します。
