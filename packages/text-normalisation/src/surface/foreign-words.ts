/** Frequent in another language of Latin script, and no English word, slang or usual abbreviation. */
export const foreignWords = [
  // Spanish
  `que los las una por para pero cuando como esta está estoy este esto tengo tiene hay muy gracias hola puedo también
  más el es se lo del funciona un de en la alguien ayuda mismo misma problema solución solucion sigue pasa puede
  hacer ahora aquí aqui donde dónde cómo qué porque muchas buenas saludos archivo tambien algún alguna sirve después`,
  // Portuguese
  `não nao uma você voce obrigado obrigada estou isso mais mas muito tem são também quando é ao dos das meu minha foi
  ele ela eu alguém alguem mesmo mesma erro funcionou valeu consigo consegui conseguiu ainda já arquivo fazer tenho
  versão versao olá deu certo vocês tudo`,
  // French
  `les une est pas je vous nous avec pour dans sur qui merci bonjour ça cette sont très avez il ne du et ce au aux le
  beaucoup même problème probleme erreur fonctionne marche toujours moi chez aussi bien fait peut quand pourquoi
  fichier suis`,
  // German
  `und der ist nicht ich ein eine einen mit auf für sich auch wenn wird aber danke habe kann noch nach bei zu den dem
  wie oder sind wir sie von bitte nur schon fehler funktioniert geht gibt jetzt immer leider vielen keine kein
  welche warum denn mehr sehr wieder jemand gleiche`,
  // Italian
  `che non di sono grazie ciao questo della anche perché ho gli più errore funziona stesso qualcuno ancora posso dopo
  fatto adesso`,
  // Dutch
  `het een niet ik dat voor zijn maar ook wordt heb bedankt naar werkt nog geen deze bij iemand probleem foutmelding
  hetzelfde`,
  // Polish
  `nie się jest jak ale czy że dla jestem dziękuję dzięki dzieki działa dziala błąd mnie ktoś może już tylko nadal
  proszę`,
  // Czech
  `jsem není když prosím díky diky funguje nefunguje chyba děkuji`,
  // Swedish, Danish and Norwegian
  `och att det inte är jag som på för ikke jeg og til fungerar virker takk samma mycket hej`,
  // Finnish
  `että olen mutta kiitos toimii sama ongelma miten`,
  // Turkish
  `bir için değil çok ama ve bu ile teşekkürler tesekkurler hata sorun nasıl nasil aynı ayni merhaba bende yok
  çalışmıyor icin cok lütfen`,
  // Indonesian
  `yang dan tidak saya ini itu untuk dengan bisa ada terima kasih sudah masih kenapa tolong gimana bagaimana gak juga
  belum makasih`,
  // Vietnamese
  `không của được tôi là và cảm ơn bạn lỗi mình này bị khong minh duoc`,
  // Hungarian and Romanian
  `nem hogy egy köszönöm működik și să pentru mulțumesc multumesc eroare`,
].join(' ');
