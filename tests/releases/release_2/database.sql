BEGIN TRANSACTION;
CREATE TABLE "accounts_connectcode" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "digest" varchar(64) NOT NULL UNIQUE, "expires_at" datetime NOT NULL, "player_id" bigint NOT NULL UNIQUE REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "accounts_knownas" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(32) NOT NULL, "player_id" bigint NOT NULL REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED, "table_id" bigint NOT NULL REFERENCES "games_table" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_record_a_name" UNIQUE ("player_id", "table_id", "name"));
INSERT INTO "accounts_knownas" VALUES(1,'P0',2,1);
INSERT INTO "accounts_knownas" VALUES(2,'P1',3,1);
INSERT INTO "accounts_knownas" VALUES(3,'P2',4,1);
INSERT INTO "accounts_knownas" VALUES(4,'P3',5,1);
INSERT INTO "accounts_knownas" VALUES(5,'Quin',6,2);
INSERT INTO "accounts_knownas" VALUES(6,'Rosa',7,2);
INSERT INTO "accounts_knownas" VALUES(7,'Sam',8,3);
INSERT INTO "accounts_knownas" VALUES(8,'Tia',9,3);
INSERT INTO "accounts_knownas" VALUES(9,'Uma',10,4);
INSERT INTO "accounts_knownas" VALUES(10,'Vic',11,4);
INSERT INTO "accounts_knownas" VALUES(11,'Eve',13,5);
INSERT INTO "accounts_knownas" VALUES(12,'Flo',14,5);
INSERT INTO "accounts_knownas" VALUES(13,'Ida',16,6);
INSERT INTO "accounts_knownas" VALUES(14,'Jo',15,6);
INSERT INTO "accounts_knownas" VALUES(15,'Ann',17,7);
INSERT INTO "accounts_knownas" VALUES(16,'Bo',18,7);
INSERT INTO "accounts_knownas" VALUES(17,'Cy',19,8);
INSERT INTO "accounts_knownas" VALUES(18,'Dee',20,8);
INSERT INTO "accounts_knownas" VALUES(19,'Mo',21,9);
INSERT INTO "accounts_knownas" VALUES(20,'Flo',14,9);
INSERT INTO "accounts_knownas" VALUES(21,'Gus',22,10);
INSERT INTO "accounts_knownas" VALUES(22,'Hal',23,10);
INSERT INTO "accounts_knownas" VALUES(23,'Eve',13,11);
INSERT INTO "accounts_knownas" VALUES(24,'Kit',24,12);
INSERT INTO "accounts_knownas" VALUES(25,'Lu',25,12);
CREATE TABLE "accounts_secondseat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" bigint NOT NULL REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED, "seat_id" bigint NOT NULL UNIQUE REFERENCES "games_seat" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "accounts_signinlink" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "digest" varchar(64) NOT NULL UNIQUE, "next_path" text NOT NULL, "expires_at" datetime NOT NULL, "used" bool NOT NULL, "sent_to_id" bigint NOT NULL REFERENCES "games_playercontact" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "accounts_signinlink" VALUES(1,'be064f29a0a819958c756272b7ff5b82b0edd6d1a8bbf7c749214c1dc23cecff','','2027-02-01 17:30:00',0,17);
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES(1,1,'add_eventcursor','Can add event cursor');
INSERT INTO "auth_permission" VALUES(2,1,'change_eventcursor','Can change event cursor');
INSERT INTO "auth_permission" VALUES(3,1,'delete_eventcursor','Can delete event cursor');
INSERT INTO "auth_permission" VALUES(4,1,'view_eventcursor','Can view event cursor');
INSERT INTO "auth_permission" VALUES(5,2,'add_progress','Can add progress');
INSERT INTO "auth_permission" VALUES(6,2,'change_progress','Can change progress');
INSERT INTO "auth_permission" VALUES(7,2,'delete_progress','Can delete progress');
INSERT INTO "auth_permission" VALUES(8,2,'view_progress','Can view progress');
INSERT INTO "auth_permission" VALUES(9,3,'add_tally','Can add tally');
INSERT INTO "auth_permission" VALUES(10,3,'change_tally','Can change tally');
INSERT INTO "auth_permission" VALUES(11,3,'delete_tally','Can delete tally');
INSERT INTO "auth_permission" VALUES(12,3,'view_tally','Can view tally');
INSERT INTO "auth_permission" VALUES(13,4,'add_heartbeat','Can add heartbeat');
INSERT INTO "auth_permission" VALUES(14,4,'change_heartbeat','Can change heartbeat');
INSERT INTO "auth_permission" VALUES(15,4,'delete_heartbeat','Can delete heartbeat');
INSERT INTO "auth_permission" VALUES(16,4,'view_heartbeat','Can view heartbeat');
INSERT INTO "auth_permission" VALUES(17,5,'add_player','Can add player');
INSERT INTO "auth_permission" VALUES(18,5,'change_player','Can change player');
INSERT INTO "auth_permission" VALUES(19,5,'delete_player','Can delete player');
INSERT INTO "auth_permission" VALUES(20,5,'view_player','Can view player');
INSERT INTO "auth_permission" VALUES(21,6,'add_playercontact','Can add player contact');
INSERT INTO "auth_permission" VALUES(22,6,'change_playercontact','Can change player contact');
INSERT INTO "auth_permission" VALUES(23,6,'delete_playercontact','Can delete player contact');
INSERT INTO "auth_permission" VALUES(24,6,'view_playercontact','Can view player contact');
INSERT INTO "auth_permission" VALUES(25,7,'add_table','Can add table');
INSERT INTO "auth_permission" VALUES(26,7,'change_table','Can change table');
INSERT INTO "auth_permission" VALUES(27,7,'delete_table','Can delete table');
INSERT INTO "auth_permission" VALUES(28,7,'view_table','Can view table');
INSERT INTO "auth_permission" VALUES(29,8,'add_seat','Can add seat');
INSERT INTO "auth_permission" VALUES(30,8,'change_seat','Can change seat');
INSERT INTO "auth_permission" VALUES(31,8,'delete_seat','Can delete seat');
INSERT INTO "auth_permission" VALUES(32,8,'view_seat','Can view seat');
INSERT INTO "auth_permission" VALUES(33,9,'add_remark','Can add remark');
INSERT INTO "auth_permission" VALUES(34,9,'change_remark','Can change remark');
INSERT INTO "auth_permission" VALUES(35,9,'delete_remark','Can delete remark');
INSERT INTO "auth_permission" VALUES(36,9,'view_remark','Can view remark');
INSERT INTO "auth_permission" VALUES(37,10,'add_tableevent','Can add table event');
INSERT INTO "auth_permission" VALUES(38,10,'change_tableevent','Can change table event');
INSERT INTO "auth_permission" VALUES(39,10,'delete_tableevent','Can delete table event');
INSERT INTO "auth_permission" VALUES(40,10,'view_tableevent','Can view table event');
INSERT INTO "auth_permission" VALUES(41,11,'add_result','Can add result');
INSERT INTO "auth_permission" VALUES(42,11,'change_result','Can change result');
INSERT INTO "auth_permission" VALUES(43,11,'delete_result','Can delete result');
INSERT INTO "auth_permission" VALUES(44,11,'view_result','Can view result');
INSERT INTO "auth_permission" VALUES(45,12,'add_submission','Can add submission');
INSERT INTO "auth_permission" VALUES(46,12,'change_submission','Can change submission');
INSERT INTO "auth_permission" VALUES(47,12,'delete_submission','Can delete submission');
INSERT INTO "auth_permission" VALUES(48,12,'view_submission','Can view submission');
INSERT INTO "auth_permission" VALUES(49,13,'add_secondseat','Can add second seat');
INSERT INTO "auth_permission" VALUES(50,13,'change_secondseat','Can change second seat');
INSERT INTO "auth_permission" VALUES(51,13,'delete_secondseat','Can delete second seat');
INSERT INTO "auth_permission" VALUES(52,13,'view_secondseat','Can view second seat');
INSERT INTO "auth_permission" VALUES(53,14,'add_knownas','Can add known as');
INSERT INTO "auth_permission" VALUES(54,14,'change_knownas','Can change known as');
INSERT INTO "auth_permission" VALUES(55,14,'delete_knownas','Can delete known as');
INSERT INTO "auth_permission" VALUES(56,14,'view_knownas','Can view known as');
INSERT INTO "auth_permission" VALUES(57,15,'add_question','Can add question');
INSERT INTO "auth_permission" VALUES(58,15,'change_question','Can change question');
INSERT INTO "auth_permission" VALUES(59,15,'delete_question','Can delete question');
INSERT INTO "auth_permission" VALUES(60,15,'view_question','Can view question');
INSERT INTO "auth_permission" VALUES(61,16,'add_invitation','Can add invitation');
INSERT INTO "auth_permission" VALUES(62,16,'change_invitation','Can change invitation');
INSERT INTO "auth_permission" VALUES(63,16,'delete_invitation','Can delete invitation');
INSERT INTO "auth_permission" VALUES(64,16,'view_invitation','Can view invitation');
INSERT INTO "auth_permission" VALUES(65,17,'add_timer','Can add timer');
INSERT INTO "auth_permission" VALUES(66,17,'change_timer','Can change timer');
INSERT INTO "auth_permission" VALUES(67,17,'delete_timer','Can delete timer');
INSERT INTO "auth_permission" VALUES(68,17,'view_timer','Can view timer');
INSERT INTO "auth_permission" VALUES(69,18,'add_seatrequest','Can add seat request');
INSERT INTO "auth_permission" VALUES(70,18,'change_seatrequest','Can change seat request');
INSERT INTO "auth_permission" VALUES(71,18,'delete_seatrequest','Can delete seat request');
INSERT INTO "auth_permission" VALUES(72,18,'view_seatrequest','Can view seat request');
INSERT INTO "auth_permission" VALUES(73,19,'add_watcher','Can add watcher');
INSERT INTO "auth_permission" VALUES(74,19,'change_watcher','Can change watcher');
INSERT INTO "auth_permission" VALUES(75,19,'delete_watcher','Can delete watcher');
INSERT INTO "auth_permission" VALUES(76,19,'view_watcher','Can view watcher');
INSERT INTO "auth_permission" VALUES(77,20,'add_block','Can add block');
INSERT INTO "auth_permission" VALUES(78,20,'change_block','Can change block');
INSERT INTO "auth_permission" VALUES(79,20,'delete_block','Can delete block');
INSERT INTO "auth_permission" VALUES(80,20,'view_block','Can view block');
INSERT INTO "auth_permission" VALUES(81,21,'add_formerplayer','Can add former player');
INSERT INTO "auth_permission" VALUES(82,21,'change_formerplayer','Can change former player');
INSERT INTO "auth_permission" VALUES(83,21,'delete_formerplayer','Can delete former player');
INSERT INTO "auth_permission" VALUES(84,21,'view_formerplayer','Can view former player');
INSERT INTO "auth_permission" VALUES(85,22,'add_formeraddress','Can add former address');
INSERT INTO "auth_permission" VALUES(86,22,'change_formeraddress','Can change former address');
INSERT INTO "auth_permission" VALUES(87,22,'delete_formeraddress','Can delete former address');
INSERT INTO "auth_permission" VALUES(88,22,'view_formeraddress','Can view former address');
INSERT INTO "auth_permission" VALUES(89,23,'add_formerseat','Can add former seat');
INSERT INTO "auth_permission" VALUES(90,23,'change_formerseat','Can change former seat');
INSERT INTO "auth_permission" VALUES(91,23,'delete_formerseat','Can delete former seat');
INSERT INTO "auth_permission" VALUES(92,23,'view_formerseat','Can view former seat');
INSERT INTO "auth_permission" VALUES(93,24,'add_connectcode','Can add connect code');
INSERT INTO "auth_permission" VALUES(94,24,'change_connectcode','Can change connect code');
INSERT INTO "auth_permission" VALUES(95,24,'delete_connectcode','Can delete connect code');
INSERT INTO "auth_permission" VALUES(96,24,'view_connectcode','Can view connect code');
INSERT INTO "auth_permission" VALUES(97,25,'add_signinlink','Can add sign in link');
INSERT INTO "auth_permission" VALUES(98,25,'change_signinlink','Can change sign in link');
INSERT INTO "auth_permission" VALUES(99,25,'delete_signinlink','Can delete sign in link');
INSERT INTO "auth_permission" VALUES(100,25,'view_signinlink','Can view sign in link');
INSERT INTO "auth_permission" VALUES(101,26,'add_round','Can add round');
INSERT INTO "auth_permission" VALUES(102,26,'change_round','Can change round');
INSERT INTO "auth_permission" VALUES(103,26,'delete_round','Can delete round');
INSERT INTO "auth_permission" VALUES(104,26,'view_round','Can view round');
INSERT INTO "auth_permission" VALUES(105,27,'add_fixture','Can add fixture');
INSERT INTO "auth_permission" VALUES(106,27,'change_fixture','Can change fixture');
INSERT INTO "auth_permission" VALUES(107,27,'delete_fixture','Can delete fixture');
INSERT INTO "auth_permission" VALUES(108,27,'view_fixture','Can view fixture');
INSERT INTO "auth_permission" VALUES(109,28,'add_league','Can add league');
INSERT INTO "auth_permission" VALUES(110,28,'change_league','Can change league');
INSERT INTO "auth_permission" VALUES(111,28,'delete_league','Can delete league');
INSERT INTO "auth_permission" VALUES(112,28,'view_league','Can view league');
INSERT INTO "auth_permission" VALUES(113,29,'add_member','Can add member');
INSERT INTO "auth_permission" VALUES(114,29,'change_member','Can change member');
INSERT INTO "auth_permission" VALUES(115,29,'delete_member','Can delete member');
INSERT INTO "auth_permission" VALUES(116,29,'view_member','Can view member');
INSERT INTO "auth_permission" VALUES(117,30,'add_entry','Can add entry');
INSERT INTO "auth_permission" VALUES(118,30,'change_entry','Can change entry');
INSERT INTO "auth_permission" VALUES(119,30,'delete_entry','Can delete entry');
INSERT INTO "auth_permission" VALUES(120,30,'view_entry','Can view entry');
INSERT INTO "auth_permission" VALUES(121,31,'add_season','Can add season');
INSERT INTO "auth_permission" VALUES(122,31,'change_season','Can change season');
INSERT INTO "auth_permission" VALUES(123,31,'delete_season','Can delete season');
INSERT INTO "auth_permission" VALUES(124,31,'view_season','Can view season');
INSERT INTO "auth_permission" VALUES(125,32,'add_invitation','Can add invitation');
INSERT INTO "auth_permission" VALUES(126,32,'change_invitation','Can change invitation');
INSERT INTO "auth_permission" VALUES(127,32,'delete_invitation','Can delete invitation');
INSERT INTO "auth_permission" VALUES(128,32,'view_invitation','Can view invitation');
INSERT INTO "auth_permission" VALUES(129,33,'add_wait','Can add wait');
INSERT INTO "auth_permission" VALUES(130,33,'change_wait','Can change wait');
INSERT INTO "auth_permission" VALUES(131,33,'delete_wait','Can delete wait');
INSERT INTO "auth_permission" VALUES(132,33,'view_wait','Can view wait');
INSERT INTO "auth_permission" VALUES(133,34,'add_ban','Can add ban');
INSERT INTO "auth_permission" VALUES(134,34,'change_ban','Can change ban');
INSERT INTO "auth_permission" VALUES(135,34,'delete_ban','Can delete ban');
INSERT INTO "auth_permission" VALUES(136,34,'view_ban','Can view ban');
INSERT INTO "auth_permission" VALUES(137,35,'add_bannedaddress','Can add banned address');
INSERT INTO "auth_permission" VALUES(138,35,'change_bannedaddress','Can change banned address');
INSERT INTO "auth_permission" VALUES(139,35,'delete_bannedaddress','Can delete banned address');
INSERT INTO "auth_permission" VALUES(140,35,'view_bannedaddress','Can view banned address');
INSERT INTO "auth_permission" VALUES(141,36,'add_report','Can add report');
INSERT INTO "auth_permission" VALUES(142,36,'change_report','Can change report');
INSERT INTO "auth_permission" VALUES(143,36,'delete_report','Can delete report');
INSERT INTO "auth_permission" VALUES(144,36,'view_report','Can view report');
INSERT INTO "auth_permission" VALUES(145,37,'add_practicegame','Can add practice game');
INSERT INTO "auth_permission" VALUES(146,37,'change_practicegame','Can change practice game');
INSERT INTO "auth_permission" VALUES(147,37,'delete_practicegame','Can delete practice game');
INSERT INTO "auth_permission" VALUES(148,37,'view_practicegame','Can view practice game');
INSERT INTO "auth_permission" VALUES(149,38,'add_assistedseat','Can add assisted seat');
INSERT INTO "auth_permission" VALUES(150,38,'change_assistedseat','Can change assisted seat');
INSERT INTO "auth_permission" VALUES(151,38,'delete_assistedseat','Can delete assisted seat');
INSERT INTO "auth_permission" VALUES(152,38,'view_assistedseat','Can view assisted seat');
INSERT INTO "auth_permission" VALUES(153,39,'add_ratedgame','Can add rated game');
INSERT INTO "auth_permission" VALUES(154,39,'change_ratedgame','Can change rated game');
INSERT INTO "auth_permission" VALUES(155,39,'delete_ratedgame','Can delete rated game');
INSERT INTO "auth_permission" VALUES(156,39,'view_ratedgame','Can view rated game');
INSERT INTO "auth_permission" VALUES(157,40,'add_rating','Can add rating');
INSERT INTO "auth_permission" VALUES(158,40,'change_rating','Can change rating');
INSERT INTO "auth_permission" VALUES(159,40,'delete_rating','Can delete rating');
INSERT INTO "auth_permission" VALUES(160,40,'view_rating','Can view rating');
INSERT INTO "auth_permission" VALUES(161,41,'add_thread','Can add support thread');
INSERT INTO "auth_permission" VALUES(162,41,'change_thread','Can change support thread');
INSERT INTO "auth_permission" VALUES(163,41,'delete_thread','Can delete support thread');
INSERT INTO "auth_permission" VALUES(164,41,'view_thread','Can view support thread');
INSERT INTO "auth_permission" VALUES(165,42,'add_note','Can add note');
INSERT INTO "auth_permission" VALUES(166,42,'change_note','Can change note');
INSERT INTO "auth_permission" VALUES(167,42,'delete_note','Can delete note');
INSERT INTO "auth_permission" VALUES(168,42,'view_note','Can view note');
INSERT INTO "auth_permission" VALUES(169,43,'add_entry','Can add entry');
INSERT INTO "auth_permission" VALUES(170,43,'change_entry','Can change entry');
INSERT INTO "auth_permission" VALUES(171,43,'delete_entry','Can delete entry');
INSERT INTO "auth_permission" VALUES(172,43,'view_entry','Can view entry');
INSERT INTO "auth_permission" VALUES(173,44,'add_announcement','Can add announcement');
INSERT INTO "auth_permission" VALUES(174,44,'change_announcement','Can change announcement');
INSERT INTO "auth_permission" VALUES(175,44,'delete_announcement','Can delete announcement');
INSERT INTO "auth_permission" VALUES(176,44,'view_announcement','Can view announcement');
INSERT INTO "auth_permission" VALUES(177,45,'add_copy','Can add copy');
INSERT INTO "auth_permission" VALUES(178,45,'change_copy','Can change copy');
INSERT INTO "auth_permission" VALUES(179,45,'delete_copy','Can delete copy');
INSERT INTO "auth_permission" VALUES(180,45,'view_copy','Can view copy');
INSERT INTO "auth_permission" VALUES(181,46,'add_importmark','Can add import mark');
INSERT INTO "auth_permission" VALUES(182,46,'change_importmark','Can change import mark');
INSERT INTO "auth_permission" VALUES(183,46,'delete_importmark','Can delete import mark');
INSERT INTO "auth_permission" VALUES(184,46,'view_importmark','Can view import mark');
INSERT INTO "auth_permission" VALUES(185,47,'add_alert','Can add alert');
INSERT INTO "auth_permission" VALUES(186,47,'change_alert','Can change alert');
INSERT INTO "auth_permission" VALUES(187,47,'delete_alert','Can delete alert');
INSERT INTO "auth_permission" VALUES(188,47,'view_alert','Can view alert');
INSERT INTO "auth_permission" VALUES(189,48,'add_allowance','Can add allowance');
INSERT INTO "auth_permission" VALUES(190,48,'change_allowance','Can change allowance');
INSERT INTO "auth_permission" VALUES(191,48,'delete_allowance','Can delete allowance');
INSERT INTO "auth_permission" VALUES(192,48,'view_allowance','Can view allowance');
INSERT INTO "auth_permission" VALUES(193,49,'add_earlyreport','Can add early report');
INSERT INTO "auth_permission" VALUES(194,49,'change_earlyreport','Can change early report');
INSERT INTO "auth_permission" VALUES(195,49,'delete_earlyreport','Can delete early report');
INSERT INTO "auth_permission" VALUES(196,49,'view_earlyreport','Can view early report');
INSERT INTO "auth_permission" VALUES(197,50,'add_skippedtime','Can add skipped time');
INSERT INTO "auth_permission" VALUES(198,50,'change_skippedtime','Can change skipped time');
INSERT INTO "auth_permission" VALUES(199,50,'delete_skippedtime','Can delete skipped time');
INSERT INTO "auth_permission" VALUES(200,50,'view_skippedtime','Can view skipped time');
INSERT INTO "auth_permission" VALUES(201,51,'add_contact','Can add contact');
INSERT INTO "auth_permission" VALUES(202,51,'change_contact','Can change contact');
INSERT INTO "auth_permission" VALUES(203,51,'delete_contact','Can delete contact');
INSERT INTO "auth_permission" VALUES(204,51,'view_contact','Can view contact');
INSERT INTO "auth_permission" VALUES(205,52,'add_replytoken','Can add reply token');
INSERT INTO "auth_permission" VALUES(206,52,'change_replytoken','Can change reply token');
INSERT INTO "auth_permission" VALUES(207,52,'delete_replytoken','Can delete reply token');
INSERT INTO "auth_permission" VALUES(208,52,'view_replytoken','Can view reply token');
INSERT INTO "auth_permission" VALUES(209,53,'add_alias','Can add alias');
INSERT INTO "auth_permission" VALUES(210,53,'change_alias','Can change alias');
INSERT INTO "auth_permission" VALUES(211,53,'delete_alias','Can delete alias');
INSERT INTO "auth_permission" VALUES(212,53,'view_alias','Can view alias');
INSERT INTO "auth_permission" VALUES(213,54,'add_inboundmessage','Can add inbound message');
INSERT INTO "auth_permission" VALUES(214,54,'change_inboundmessage','Can change inbound message');
INSERT INTO "auth_permission" VALUES(215,54,'delete_inboundmessage','Can delete inbound message');
INSERT INTO "auth_permission" VALUES(216,54,'view_inboundmessage','Can view inbound message');
INSERT INTO "auth_permission" VALUES(217,55,'add_outboundmessage','Can add outbound message');
INSERT INTO "auth_permission" VALUES(218,55,'change_outboundmessage','Can change outbound message');
INSERT INTO "auth_permission" VALUES(219,55,'delete_outboundmessage','Can delete outbound message');
INSERT INTO "auth_permission" VALUES(220,55,'view_outboundmessage','Can view outbound message');
INSERT INTO "auth_permission" VALUES(221,56,'add_failedmessage','Can add failed message');
INSERT INTO "auth_permission" VALUES(222,56,'change_failedmessage','Can change failed message');
INSERT INTO "auth_permission" VALUES(223,56,'delete_failedmessage','Can delete failed message');
INSERT INTO "auth_permission" VALUES(224,56,'view_failedmessage','Can view failed message');
INSERT INTO "auth_permission" VALUES(225,57,'add_setasidemessage','Can add set-aside message');
INSERT INTO "auth_permission" VALUES(226,57,'change_setasidemessage','Can change set-aside message');
INSERT INTO "auth_permission" VALUES(227,57,'delete_setasidemessage','Can delete set-aside message');
INSERT INTO "auth_permission" VALUES(228,57,'view_setasidemessage','Can view set-aside message');
INSERT INTO "auth_permission" VALUES(229,58,'add_dailyspend','Can add daily spend');
INSERT INTO "auth_permission" VALUES(230,58,'change_dailyspend','Can change daily spend');
INSERT INTO "auth_permission" VALUES(231,58,'delete_dailyspend','Can delete daily spend');
INSERT INTO "auth_permission" VALUES(232,58,'view_dailyspend','Can view daily spend');
INSERT INTO "auth_permission" VALUES(233,59,'add_sendingpace','Can add sending pace');
INSERT INTO "auth_permission" VALUES(234,59,'change_sendingpace','Can change sending pace');
INSERT INTO "auth_permission" VALUES(235,59,'delete_sendingpace','Can delete sending pace');
INSERT INTO "auth_permission" VALUES(236,59,'view_sendingpace','Can view sending pace');
INSERT INTO "auth_permission" VALUES(237,60,'add_bookmark','Can add bookmark');
INSERT INTO "auth_permission" VALUES(238,60,'change_bookmark','Can change bookmark');
INSERT INTO "auth_permission" VALUES(239,60,'delete_bookmark','Can delete bookmark');
INSERT INTO "auth_permission" VALUES(240,60,'view_bookmark','Can view bookmark');
INSERT INTO "auth_permission" VALUES(241,61,'add_chat','Can add chat');
INSERT INTO "auth_permission" VALUES(242,61,'change_chat','Can change chat');
INSERT INTO "auth_permission" VALUES(243,61,'delete_chat','Can delete chat');
INSERT INTO "auth_permission" VALUES(244,61,'view_chat','Can view chat');
INSERT INTO "auth_permission" VALUES(245,62,'add_template','Can add template');
INSERT INTO "auth_permission" VALUES(246,62,'change_template','Can change template');
INSERT INTO "auth_permission" VALUES(247,62,'delete_template','Can delete template');
INSERT INTO "auth_permission" VALUES(248,62,'view_template','Can view template');
INSERT INTO "auth_permission" VALUES(249,63,'add_device','Can add device');
INSERT INTO "auth_permission" VALUES(250,63,'change_device','Can change device');
INSERT INTO "auth_permission" VALUES(251,63,'delete_device','Can delete device');
INSERT INTO "auth_permission" VALUES(252,63,'view_device','Can view device');
INSERT INTO "auth_permission" VALUES(253,64,'add_message','Can add message');
INSERT INTO "auth_permission" VALUES(254,64,'change_message','Can change message');
INSERT INTO "auth_permission" VALUES(255,64,'delete_message','Can delete message');
INSERT INTO "auth_permission" VALUES(256,64,'view_message','Can view message');
INSERT INTO "auth_permission" VALUES(257,65,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(258,65,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(259,65,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(260,65,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(261,66,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(262,66,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(263,66,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(264,66,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(265,67,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(266,67,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(267,67,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(268,67,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(269,68,'add_user','Can add user');
INSERT INTO "auth_permission" VALUES(270,68,'change_user','Can change user');
INSERT INTO "auth_permission" VALUES(271,68,'delete_user','Can delete user');
INSERT INTO "auth_permission" VALUES(272,68,'view_user','Can view user');
INSERT INTO "auth_permission" VALUES(273,69,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(274,69,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(275,69,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(276,69,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(277,70,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(278,70,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(279,70,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(280,70,'view_session','Can view session');
CREATE TABLE "auth_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "first_name" varchar(150) NOT NULL);
CREATE TABLE "auth_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'monitoring','eventcursor');
INSERT INTO "django_content_type" VALUES(2,'monitoring','progress');
INSERT INTO "django_content_type" VALUES(3,'monitoring','tally');
INSERT INTO "django_content_type" VALUES(4,'games','heartbeat');
INSERT INTO "django_content_type" VALUES(5,'games','player');
INSERT INTO "django_content_type" VALUES(6,'games','playercontact');
INSERT INTO "django_content_type" VALUES(7,'games','table');
INSERT INTO "django_content_type" VALUES(8,'games','seat');
INSERT INTO "django_content_type" VALUES(9,'games','remark');
INSERT INTO "django_content_type" VALUES(10,'games','tableevent');
INSERT INTO "django_content_type" VALUES(11,'games','result');
INSERT INTO "django_content_type" VALUES(12,'games','submission');
INSERT INTO "django_content_type" VALUES(13,'games','secondseat');
INSERT INTO "django_content_type" VALUES(14,'games','knownas');
INSERT INTO "django_content_type" VALUES(15,'games','question');
INSERT INTO "django_content_type" VALUES(16,'games','invitation');
INSERT INTO "django_content_type" VALUES(17,'games','timer');
INSERT INTO "django_content_type" VALUES(18,'games','seatrequest');
INSERT INTO "django_content_type" VALUES(19,'games','watcher');
INSERT INTO "django_content_type" VALUES(20,'games','block');
INSERT INTO "django_content_type" VALUES(21,'games','formerplayer');
INSERT INTO "django_content_type" VALUES(22,'games','formeraddress');
INSERT INTO "django_content_type" VALUES(23,'games','formerseat');
INSERT INTO "django_content_type" VALUES(24,'accounts','connectcode');
INSERT INTO "django_content_type" VALUES(25,'accounts','signinlink');
INSERT INTO "django_content_type" VALUES(26,'leagues','round');
INSERT INTO "django_content_type" VALUES(27,'leagues','fixture');
INSERT INTO "django_content_type" VALUES(28,'leagues','league');
INSERT INTO "django_content_type" VALUES(29,'leagues','member');
INSERT INTO "django_content_type" VALUES(30,'leagues','entry');
INSERT INTO "django_content_type" VALUES(31,'leagues','season');
INSERT INTO "django_content_type" VALUES(32,'leagues','invitation');
INSERT INTO "django_content_type" VALUES(33,'matchmaking','wait');
INSERT INTO "django_content_type" VALUES(34,'moderation','ban');
INSERT INTO "django_content_type" VALUES(35,'moderation','bannedaddress');
INSERT INTO "django_content_type" VALUES(36,'moderation','report');
INSERT INTO "django_content_type" VALUES(37,'practice','practicegame');
INSERT INTO "django_content_type" VALUES(38,'ratings','assistedseat');
INSERT INTO "django_content_type" VALUES(39,'ratings','ratedgame');
INSERT INTO "django_content_type" VALUES(40,'ratings','rating');
INSERT INTO "django_content_type" VALUES(41,'support','thread');
INSERT INTO "django_content_type" VALUES(42,'support','note');
INSERT INTO "django_content_type" VALUES(43,'waitlist','entry');
INSERT INTO "django_content_type" VALUES(44,'waitlist','announcement');
INSERT INTO "django_content_type" VALUES(45,'waitlist','copy');
INSERT INTO "django_content_type" VALUES(46,'waitlist','importmark');
INSERT INTO "django_content_type" VALUES(47,'notifications','alert');
INSERT INTO "django_content_type" VALUES(48,'notifications','allowance');
INSERT INTO "django_content_type" VALUES(49,'notifications','earlyreport');
INSERT INTO "django_content_type" VALUES(50,'notifications','skippedtime');
INSERT INTO "django_content_type" VALUES(51,'notifications','contact');
INSERT INTO "django_content_type" VALUES(52,'notifications','replytoken');
INSERT INTO "django_content_type" VALUES(53,'notifications','alias');
INSERT INTO "django_content_type" VALUES(54,'notifications','inboundmessage');
INSERT INTO "django_content_type" VALUES(55,'notifications','outboundmessage');
INSERT INTO "django_content_type" VALUES(56,'notifications','failedmessage');
INSERT INTO "django_content_type" VALUES(57,'notifications','setasidemessage');
INSERT INTO "django_content_type" VALUES(58,'notifications','dailyspend');
INSERT INTO "django_content_type" VALUES(59,'notifications','sendingpace');
INSERT INTO "django_content_type" VALUES(60,'mailbox','bookmark');
INSERT INTO "django_content_type" VALUES(61,'whatsapp','chat');
INSERT INTO "django_content_type" VALUES(62,'whatsapp','template');
INSERT INTO "django_content_type" VALUES(63,'simulator','device');
INSERT INTO "django_content_type" VALUES(64,'simulator','message');
INSERT INTO "django_content_type" VALUES(65,'admin','logentry');
INSERT INTO "django_content_type" VALUES(66,'auth','permission');
INSERT INTO "django_content_type" VALUES(67,'auth','group');
INSERT INTO "django_content_type" VALUES(68,'auth','user');
INSERT INTO "django_content_type" VALUES(69,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(70,'sessions','session');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'notifications','0001_initial','2026-12-31 04:26:54.642439');
INSERT INTO "django_migrations" VALUES(2,'games','0001_initial','2026-12-31 04:26:54.722825');
INSERT INTO "django_migrations" VALUES(3,'games','0002_web_heartbeat','2026-12-31 04:26:54.724708');
INSERT INTO "django_migrations" VALUES(4,'games','0003_results','2026-12-31 04:26:54.732500');
INSERT INTO "django_migrations" VALUES(5,'games','0004_fill_results','2026-12-31 04:26:54.741834');
INSERT INTO "django_migrations" VALUES(6,'games','0005_later_seeds','2026-12-31 04:26:54.753004');
INSERT INTO "django_migrations" VALUES(7,'games','0006_submissions','2026-12-31 04:26:54.754828');
INSERT INTO "django_migrations" VALUES(8,'accounts','0001_initial','2026-12-31 04:26:54.778575');
INSERT INTO "django_migrations" VALUES(9,'accounts','0002_known_as','2026-12-31 04:26:54.795157');
INSERT INTO "django_migrations" VALUES(10,'games','0007_move_seat_history','2026-12-31 04:26:54.812261');
INSERT INTO "django_migrations" VALUES(11,'accounts','0003_move_seat_history','2026-12-31 04:26:54.831176');
INSERT INTO "django_migrations" VALUES(12,'contenttypes','0001_initial','2026-12-31 04:26:54.833939');
INSERT INTO "django_migrations" VALUES(13,'auth','0001_initial','2026-12-31 04:26:54.841562');
INSERT INTO "django_migrations" VALUES(14,'admin','0001_initial','2026-12-31 04:26:54.845913');
INSERT INTO "django_migrations" VALUES(15,'admin','0002_logentry_remove_auto_add','2026-12-31 04:26:54.852739');
INSERT INTO "django_migrations" VALUES(16,'admin','0003_logentry_add_action_flag_choices','2026-12-31 04:26:54.857201');
INSERT INTO "django_migrations" VALUES(17,'contenttypes','0002_remove_content_type_name','2026-12-31 04:26:54.880371');
INSERT INTO "django_migrations" VALUES(18,'auth','0002_alter_permission_name_max_length','2026-12-31 04:26:54.887115');
INSERT INTO "django_migrations" VALUES(19,'auth','0003_alter_user_email_max_length','2026-12-31 04:26:54.894143');
INSERT INTO "django_migrations" VALUES(20,'auth','0004_alter_user_username_opts','2026-12-31 04:26:54.898494');
INSERT INTO "django_migrations" VALUES(21,'auth','0005_alter_user_last_login_null','2026-12-31 04:26:54.905110');
INSERT INTO "django_migrations" VALUES(22,'auth','0006_require_contenttypes_0002','2026-12-31 04:26:54.905547');
INSERT INTO "django_migrations" VALUES(23,'auth','0007_alter_validators_add_error_messages','2026-12-31 04:26:54.909271');
INSERT INTO "django_migrations" VALUES(24,'auth','0008_alter_user_username_max_length','2026-12-31 04:26:54.915863');
INSERT INTO "django_migrations" VALUES(25,'auth','0009_alter_user_last_name_max_length','2026-12-31 04:26:54.924148');
INSERT INTO "django_migrations" VALUES(26,'auth','0010_alter_group_name_max_length','2026-12-31 04:26:54.931279');
INSERT INTO "django_migrations" VALUES(27,'auth','0011_update_proxy_permissions','2026-12-31 04:26:54.943498');
INSERT INTO "django_migrations" VALUES(28,'auth','0012_alter_user_first_name_max_length','2026-12-31 04:26:54.950537');
INSERT INTO "django_migrations" VALUES(29,'notifications','0002_purge_old_messages','2026-12-31 04:26:54.981352');
INSERT INTO "django_migrations" VALUES(30,'notifications','0003_spending_guards','2026-12-31 04:26:54.996339');
INSERT INTO "django_migrations" VALUES(31,'notifications','0004_spare_tries','2026-12-31 04:26:55.005726');
INSERT INTO "django_migrations" VALUES(32,'notifications','0005_obstacles_and_opt_ins','2026-12-31 04:26:55.026014');
INSERT INTO "django_migrations" VALUES(33,'notifications','0006_forwardable_tokens','2026-12-31 04:26:55.125468');
INSERT INTO "django_migrations" VALUES(34,'notifications','0007_channels_from_the_registry','2026-12-31 04:26:55.141445');
INSERT INTO "django_migrations" VALUES(35,'notifications','0008_hosting','2026-12-31 04:26:55.152149');
INSERT INTO "django_migrations" VALUES(36,'games','0008_questions','2026-12-31 04:26:55.164193');
INSERT INTO "django_migrations" VALUES(37,'games','0009_invitations','2026-12-31 04:26:55.185029');
INSERT INTO "django_migrations" VALUES(38,'games','0010_closing_and_timers','2026-12-31 04:26:55.261898');
INSERT INTO "django_migrations" VALUES(39,'games','0011_calls_won','2026-12-31 04:26:55.276931');
INSERT INTO "django_migrations" VALUES(40,'games','0012_hosting','2026-12-31 04:26:55.413705');
INSERT INTO "django_migrations" VALUES(41,'games','0013_strangers','2026-12-31 04:26:55.517774');
INSERT INTO "django_migrations" VALUES(42,'games','0014_languages','2026-12-31 04:26:55.534820');
INSERT INTO "django_migrations" VALUES(43,'games','0015_own_language','2026-12-31 04:26:55.551588');
INSERT INTO "django_migrations" VALUES(44,'games','0016_leagues','2026-12-31 04:26:55.565021');
INSERT INTO "django_migrations" VALUES(45,'games','0017_closing_hour','2026-12-31 04:26:55.576220');
INSERT INTO "django_migrations" VALUES(46,'leagues','0001_initial','2026-12-31 04:26:55.877453');
INSERT INTO "django_migrations" VALUES(47,'leagues','0002_closing','2026-12-31 04:26:55.900774');
INSERT INTO "django_migrations" VALUES(48,'mailbox','0001_initial','2026-12-31 04:26:55.903320');
INSERT INTO "django_migrations" VALUES(49,'matchmaking','0001_initial','2026-12-31 04:26:55.925814');
INSERT INTO "django_migrations" VALUES(50,'moderation','0001_initial','2026-12-31 04:26:56.010869');
INSERT INTO "django_migrations" VALUES(51,'monitoring','0001_initial','2026-12-31 04:26:56.037486');
INSERT INTO "django_migrations" VALUES(52,'monitoring','0002_template_fees','2026-12-31 04:26:56.039963');
INSERT INTO "django_migrations" VALUES(53,'notifications','0009_owner','2026-12-31 04:26:56.161071');
INSERT INTO "django_migrations" VALUES(54,'notifications','0010_own_language','2026-12-31 04:26:56.174251');
INSERT INTO "django_migrations" VALUES(55,'notifications','0011_bulk','2026-12-31 04:26:56.184014');
INSERT INTO "django_migrations" VALUES(56,'practice','0001_initial','2026-12-31 04:26:56.186792');
INSERT INTO "django_migrations" VALUES(57,'ratings','0001_initial','2026-12-31 04:26:56.420355');
INSERT INTO "django_migrations" VALUES(58,'sessions','0001_initial','2026-12-31 04:26:56.422927');
INSERT INTO "django_migrations" VALUES(59,'simulator','0001_initial','2026-12-31 04:26:56.427968');
INSERT INTO "django_migrations" VALUES(60,'simulator','0002_whatsapp','2026-12-31 04:26:56.448912');
INSERT INTO "django_migrations" VALUES(61,'support','0001_initial','2026-12-31 04:26:56.495190');
INSERT INTO "django_migrations" VALUES(62,'waitlist','0001_initial','2026-12-31 04:26:56.517731');
INSERT INTO "django_migrations" VALUES(63,'waitlist','0002_announcements_and_imports','2026-12-31 04:26:56.548728');
INSERT INTO "django_migrations" VALUES(64,'whatsapp','0001_initial','2026-12-31 04:26:56.575627');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES('afy671f8efhv0wmrbubydvr0ovtu71pt','eyJwcmFjdGljZSI6MX0:1xuuky:jRhkDzexeyQGOBP900rj-1TJsEK912tpMOLEpZM6wHs','2027-02-15 17:00:00');
CREATE TABLE "games_block" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "fingerprint" varchar(64) NOT NULL, "name" varchar(32) NOT NULL, "created_at" datetime NOT NULL, "blocked_id" bigint NULL REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED, "blocker_id" bigint NOT NULL REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_block_a_pair" UNIQUE ("blocker_id", "blocked_id"), CONSTRAINT "block_names_one_thing" CHECK ((("blocked_id" IS NOT NULL OR NOT ("fingerprint" = '')) AND 1 = (CASE WHEN "blocked_id" IS NOT NULL THEN 1 ELSE 0 END + CASE WHEN NOT ("fingerprint" = '') THEN 1 ELSE 0 END))));
CREATE TABLE "games_formeraddress" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "fingerprint" varchar(64) NOT NULL, "successor_id" bigint NULL REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED, "former_id" bigint NOT NULL REFERENCES "games_formerplayer" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "games_formerplayer" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "left_at" datetime NOT NULL, "silenced_until" datetime NULL);
CREATE TABLE "games_formerseat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(32) NOT NULL, "names" text NOT NULL CHECK ((JSON_VALID("names") OR "names" IS NULL)), "shown_as" varchar(32) NOT NULL, "remarks" text NOT NULL CHECK ((JSON_VALID("remarks") OR "remarks" IS NULL)), "former_id" bigint NOT NULL REFERENCES "games_formerplayer" ("id") DEFERRABLE INITIALLY DEFERRED, "table_id" bigint NOT NULL REFERENCES "games_table" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "games_heartbeat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "at" datetime NOT NULL, "web_at" datetime NULL);
INSERT INTO "games_heartbeat" VALUES(1,'2027-02-01 17:00:00',NULL);
CREATE TABLE "games_invitation" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "declined" bool NOT NULL, "contact_id" bigint NOT NULL REFERENCES "notifications_contact" ("id") DEFERRABLE INITIALLY DEFERRED, "inviter_id" bigint NULL REFERENCES "games_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "table_id" bigint NOT NULL REFERENCES "games_table" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_invitation_a_contact" UNIQUE ("table_id", "contact_id"));
CREATE TABLE "games_player" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(20) NOT NULL, "admitted" bool NOT NULL, "has_played" bool NOT NULL, "created_at" datetime NOT NULL, "zone" varchar(64) NOT NULL, "zone_is_guess" bool NOT NULL, "quiet_from" time NULL, "quiet_until" time NULL, "quiet_weekends" bool NOT NULL, "awake_until" datetime NULL, "follow" varchar(8) NOT NULL, "preferred_contact_id" bigint NOT NULL REFERENCES "notifications_contact" ("id") DEFERRABLE INITIALLY DEFERRED, "banned_at" datetime NULL, "silenced_until" datetime NULL, "forbidden_names" text DEFAULT '[]' NOT NULL CHECK ((JSON_VALID("forbidden_names") OR "forbidden_names" IS NULL)), "language" varchar(8) DEFAULT 'en' NOT NULL, "language_is_guess" bool DEFAULT 0 NOT NULL);
INSERT INTO "games_player" VALUES(1,'',1,0,'2027-02-01 15:00:00','America/New_York',1,NULL,NULL,0,NULL,'',1,NULL,NULL,'[]','en',0);
INSERT INTO "games_player" VALUES(2,'P0',1,1,'2027-02-01 15:00:00','America/New_York',1,NULL,NULL,0,NULL,'',2,NULL,NULL,'[]','en',1);
INSERT INTO "games_player" VALUES(3,'P1',1,1,'2027-02-01 15:00:00','America/New_York',1,NULL,NULL,0,NULL,'',3,NULL,NULL,'[]','en',1);
INSERT INTO "games_player" VALUES(4,'P2',1,1,'2027-02-01 15:00:00','America/New_York',1,NULL,NULL,0,NULL,'',4,NULL,NULL,'[]','en',1);
INSERT INTO "games_player" VALUES(5,'P3',1,1,'2027-02-01 15:00:00','America/New_York',1,NULL,NULL,0,NULL,'',5,NULL,NULL,'[]','en',1);
INSERT INTO "games_player" VALUES(6,'Quin',1,1,'2027-02-01 15:00:00','America/New_York',1,NULL,NULL,0,NULL,'',7,NULL,NULL,'[]','de',0);
INSERT INTO "games_player" VALUES(7,'Rosa',1,1,'2027-02-01 15:00:00','America/New_York',1,NULL,NULL,0,NULL,'',8,NULL,NULL,'[]','es',0);
INSERT INTO "games_player" VALUES(8,'Sam',1,1,'2027-02-01 15:00:00','America/New_York',1,NULL,NULL,0,NULL,'',9,NULL,NULL,'[]','en',1);
INSERT INTO "games_player" VALUES(9,'Tia',1,1,'2027-02-01 15:00:00','America/New_York',1,NULL,NULL,0,NULL,'',10,NULL,NULL,'[]','en',1);
INSERT INTO "games_player" VALUES(10,'Uma',1,1,'2027-02-01 15:00:00','America/New_York',1,NULL,NULL,0,NULL,'',11,NULL,NULL,'[]','en',1);
INSERT INTO "games_player" VALUES(11,'Vic',1,1,'2027-02-01 15:00:00','America/New_York',1,NULL,NULL,0,NULL,'',12,NULL,NULL,'[]','en',1);
INSERT INTO "games_player" VALUES(12,'Wyn',1,0,'2027-02-01 15:00:00','America/New_York',1,NULL,NULL,0,NULL,'',13,NULL,NULL,'[]','en',1);
INSERT INTO "games_player" VALUES(13,'Eve',1,1,'2027-02-01 15:00:00','America/New_York',1,NULL,NULL,0,NULL,'',14,NULL,NULL,'[]','en',1);
INSERT INTO "games_player" VALUES(14,'Flo',1,1,'2027-02-01 15:00:00','America/New_York',1,NULL,NULL,0,NULL,'',15,NULL,NULL,'[]','en',1);
INSERT INTO "games_player" VALUES(15,'Jo',1,1,'2027-02-01 15:00:00','Asia/Tokyo',0,'22:00:00','07:00:00',0,NULL,'',16,NULL,NULL,'[]','en',1);
INSERT INTO "games_player" VALUES(16,'Ida',1,1,'2027-02-01 15:00:00','America/New_York',1,NULL,NULL,0,NULL,'',17,NULL,NULL,'[]','en',1);
INSERT INTO "games_player" VALUES(17,'Ann',1,1,'2027-02-01 17:00:00','America/New_York',1,NULL,NULL,0,NULL,'',18,NULL,NULL,'[]','en',1);
INSERT INTO "games_player" VALUES(18,'Bo',1,1,'2027-02-01 17:00:00','America/New_York',1,NULL,NULL,0,NULL,'',19,NULL,NULL,'[]','en',1);
INSERT INTO "games_player" VALUES(19,'Cy',1,1,'2027-02-01 17:00:00','America/New_York',1,NULL,NULL,0,NULL,'',20,NULL,NULL,'[]','en',1);
INSERT INTO "games_player" VALUES(20,'Dee',1,1,'2027-02-01 17:00:00','America/New_York',1,NULL,NULL,0,NULL,'',21,NULL,NULL,'[]','en',1);
INSERT INTO "games_player" VALUES(21,'Mo',1,1,'2027-02-01 17:00:00','UTC',1,NULL,NULL,0,NULL,'',22,NULL,NULL,'[]','en',1);
INSERT INTO "games_player" VALUES(22,'Gus',1,1,'2027-02-01 17:00:00','America/New_York',1,NULL,NULL,0,NULL,'',23,NULL,NULL,'[]','en',1);
INSERT INTO "games_player" VALUES(23,'Hal',1,1,'2027-02-01 17:00:00','America/New_York',1,NULL,NULL,0,NULL,'',24,NULL,NULL,'[]','en',1);
INSERT INTO "games_player" VALUES(24,'Kit',1,1,'2027-02-01 17:00:00','America/New_York',1,NULL,NULL,0,NULL,'',27,NULL,NULL,'[]','en',1);
INSERT INTO "games_player" VALUES(25,'Lu',1,1,'2027-02-01 17:00:00','America/New_York',1,NULL,NULL,0,NULL,'',28,NULL,NULL,'[]','en',1);
CREATE TABLE "games_player_muted" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "from_player_id" bigint NOT NULL REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED, "to_player_id" bigint NOT NULL REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "games_playercontact" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "contact_id" bigint NOT NULL UNIQUE REFERENCES "notifications_contact" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" bigint NOT NULL REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "games_playercontact" VALUES(1,1,1);
INSERT INTO "games_playercontact" VALUES(2,2,2);
INSERT INTO "games_playercontact" VALUES(3,3,3);
INSERT INTO "games_playercontact" VALUES(4,4,4);
INSERT INTO "games_playercontact" VALUES(5,5,5);
INSERT INTO "games_playercontact" VALUES(6,7,6);
INSERT INTO "games_playercontact" VALUES(7,8,7);
INSERT INTO "games_playercontact" VALUES(8,9,8);
INSERT INTO "games_playercontact" VALUES(9,10,9);
INSERT INTO "games_playercontact" VALUES(10,11,10);
INSERT INTO "games_playercontact" VALUES(11,12,11);
INSERT INTO "games_playercontact" VALUES(12,13,12);
INSERT INTO "games_playercontact" VALUES(13,14,13);
INSERT INTO "games_playercontact" VALUES(14,15,14);
INSERT INTO "games_playercontact" VALUES(15,16,15);
INSERT INTO "games_playercontact" VALUES(16,17,16);
INSERT INTO "games_playercontact" VALUES(17,18,17);
INSERT INTO "games_playercontact" VALUES(18,19,18);
INSERT INTO "games_playercontact" VALUES(19,20,19);
INSERT INTO "games_playercontact" VALUES(20,21,20);
INSERT INTO "games_playercontact" VALUES(21,22,21);
INSERT INTO "games_playercontact" VALUES(22,23,22);
INSERT INTO "games_playercontact" VALUES(23,24,23);
INSERT INTO "games_playercontact" VALUES(24,27,24);
INSERT INTO "games_playercontact" VALUES(25,28,25);
CREATE TABLE "games_question" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "command" text NOT NULL, "turn" integer unsigned NULL CHECK ("turn" >= 0), "step" varchar(8) NOT NULL, "asked_at" datetime NOT NULL, "shown_at" datetime NULL, "outbox_id" bigint NULL, "last_token_id" bigint NOT NULL, "contact_id" bigint NOT NULL UNIQUE REFERENCES "notifications_contact" ("id") DEFERRABLE INITIALLY DEFERRED, "seat_id" bigint NULL REFERENCES "games_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "is_unprompted" bool DEFAULT 0 NOT NULL);
INSERT INTO "games_question" VALUES(1,'CALL',2,'decide','2027-02-01 15:00:00','2027-02-01 15:00:00',35,0,10,8,0);
CREATE TABLE "games_remark" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "text" text NOT NULL, "at" datetime NOT NULL, "speaker_id" bigint NOT NULL REFERENCES "games_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "table_id" bigint NOT NULL REFERENCES "games_table" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "remarks_have_one_order" UNIQUE ("table_id", "number"));
INSERT INTO "games_remark" VALUES(1,1,'Trust me','2027-02-01 17:00:00',15,7);
CREATE TABLE "games_result" ("seat_id" bigint NOT NULL PRIMARY KEY REFERENCES "games_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "place" smallint unsigned NOT NULL CHECK ("place" >= 0), "claims" integer unsigned NOT NULL CHECK ("claims" >= 0), "bluffs" integer unsigned NOT NULL CHECK ("bluffs" >= 0), "bluffs_through" integer unsigned NOT NULL CHECK ("bluffs_through" >= 0), "bluffs_caught" integer unsigned NOT NULL CHECK ("bluffs_caught" >= 0), "right_calls" integer unsigned NOT NULL CHECK ("right_calls" >= 0), "wrong_calls" integer unsigned NOT NULL CHECK ("wrong_calls" >= 0));
INSERT INTO "games_result" VALUES(12,1,0,0,0,0,1,0);
INSERT INTO "games_result" VALUES(11,2,1,1,0,1,0,0);
CREATE TABLE "games_seat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" smallint unsigned NOT NULL CHECK ("position" >= 0), "bot" varchar(8) NOT NULL, "name" varchar(32) NOT NULL, "active" bool NOT NULL, "told_through" integer unsigned NOT NULL CHECK ("told_through" >= 0), "heard_through" integer unsigned NOT NULL CHECK ("heard_through" >= 0), "watching" bool NOT NULL, "paused" bool NOT NULL, "missed_at" datetime NULL, "auto_call" varchar(3) NOT NULL, "auto_roll" varchar(3) NOT NULL, "away_until" datetime NULL, "away_used" bigint NOT NULL, "held_by_bot" bool NOT NULL, "player_id" bigint NULL REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED, "table_id" bigint NOT NULL REFERENCES "games_table" ("id") DEFERRABLE INITIALLY DEFERRED, "declined_rematch" bool DEFAULT 0 NOT NULL, "wants_to_finish" bool DEFAULT 0 NOT NULL, "hidden_rolls" integer unsigned NULL CHECK ("hidden_rolls" >= 0), "is_asked_for" bool DEFAULT 0 NOT NULL, "is_unannounced" bool DEFAULT 0 NOT NULL, "leaves_at" datetime NULL, CONSTRAINT "one_seat_a_position" UNIQUE ("table_id", "position"), CONSTRAINT "one_seat_a_player" UNIQUE ("table_id", "player_id"));
INSERT INTO "games_seat" VALUES(1,0,'','P0',1,2,0,0,0,NULL,'','',NULL,0,0,2,1,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(2,1,'','P1',1,2,0,0,0,NULL,'','',NULL,0,0,3,1,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(3,2,'','P2',1,2,0,0,0,NULL,'','',NULL,0,0,4,1,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(4,3,'','P3',1,2,0,0,0,NULL,'','',NULL,0,0,5,1,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(5,0,'','Quin',1,3,0,0,0,NULL,'','',NULL,0,0,6,2,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(6,1,'','Rosa',1,3,0,0,0,NULL,'','',NULL,0,0,7,2,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(7,0,'','Sam',1,3,0,0,0,NULL,'','',NULL,0,0,8,3,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(8,1,'','Tia',1,3,0,0,0,NULL,'','',NULL,0,0,9,3,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(9,0,'','Uma',1,2,0,0,0,NULL,'','',NULL,0,0,10,4,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(10,1,'','Vic',1,2,0,0,0,NULL,'','',NULL,0,0,11,4,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(11,0,'','Eve',0,6,0,0,0,NULL,'','',NULL,0,0,13,5,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(12,1,'','Flo',0,6,0,0,0,NULL,'','',NULL,0,0,14,5,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(13,0,'','Ida',1,3,0,0,0,NULL,'','',NULL,0,0,16,6,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(14,1,'','Jo',1,2,0,0,0,NULL,'','',NULL,0,0,15,6,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(15,0,'','Ann',1,3,1,0,0,NULL,'','',NULL,0,0,17,7,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(16,1,'','Bo',1,3,1,0,0,NULL,'','',NULL,0,0,18,7,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(17,0,'','Cy',1,3,0,0,0,NULL,'','',NULL,0,0,19,8,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(18,1,'','Dee',1,4,0,0,0,NULL,'','',NULL,0,0,20,8,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(19,0,'','Mo',1,2,0,0,0,NULL,'','',NULL,0,0,21,9,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(20,1,'','Flo',1,2,0,0,0,NULL,'','',NULL,0,0,14,9,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(21,0,'','Gus',1,0,0,0,0,NULL,'','',NULL,0,0,22,10,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(22,1,'','Hal',1,0,0,0,0,NULL,'','',NULL,0,0,23,10,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(23,0,'','Eve',1,2,0,0,0,NULL,'','',NULL,0,0,13,11,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(24,1,'steady','Tally',1,0,0,0,0,NULL,'','',NULL,0,0,NULL,11,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(25,0,'','Kit',1,2,0,0,0,NULL,'','',NULL,0,0,24,12,0,0,NULL,0,0,NULL);
INSERT INTO "games_seat" VALUES(26,1,'','Lu',1,2,0,0,0,NULL,'','',NULL,0,0,25,12,0,0,NULL,0,0,NULL);
CREATE TABLE "games_seatrequest" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "expires_at" datetime NOT NULL, "digest" varchar(64) NOT NULL, "word" varchar(8) NOT NULL, "counts_from" datetime NULL, "contact_id" bigint NOT NULL REFERENCES "notifications_contact" ("id") DEFERRABLE INITIALLY DEFERRED, "lost_id" bigint NULL REFERENCES "notifications_contact" ("id") DEFERRABLE INITIALLY DEFERRED, "seat_id" bigint NOT NULL REFERENCES "games_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "witness_id" bigint NULL REFERENCES "notifications_contact" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_request_a_contact" UNIQUE ("seat_id", "contact_id"));
CREATE TABLE "games_submission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(64) NOT NULL UNIQUE, "browsers" text NOT NULL CHECK ((JSON_VALID("browsers") OR "browsers" IS NULL)), "answer" text NULL CHECK ((JSON_VALID("answer") OR "answer" IS NULL)), "at" datetime NOT NULL);
CREATE TABLE "games_table" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "code" varchar(5) NOT NULL, "slug" varchar(32) NOT NULL UNIQUE, "status" varchar(8) NOT NULL, "is_practice" bool NOT NULL, "barred" text NOT NULL CHECK ((JSON_VALID("barred") OR "barred" IS NULL)), "created_at" datetime NOT NULL, "finished_at" datetime NULL, "strikes" smallint unsigned NOT NULL CHECK ("strikes" >= 0), "ties" bool NOT NULL, "exact" bool NOT NULL, "autoplay" bool NOT NULL, "turn_length" bigint NOT NULL, "seed" varchar(64) NOT NULL, "seating" varchar(64) NOT NULL, "saved_state" text NULL CHECK ((JSON_VALID("saved_state") OR "saved_state" IS NULL)), "event_count" integer unsigned NOT NULL CHECK ("event_count" >= 0), "remark_count" integer unsigned NOT NULL CHECK ("remark_count" >= 0), "shown_at" datetime NULL, "clock_left" bigint NOT NULL, "clock_since" datetime NULL, "clock_rung" smallint unsigned NOT NULL CHECK ("clock_rung" >= 0), "clock_limit" datetime NULL, "prompt_again" bool NOT NULL, "lost_prompts" smallint unsigned NOT NULL CHECK ("lost_prompts" >= 0), "due_at" datetime NULL, "host_id" bigint NULL REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED, "later_seeds" text NOT NULL CHECK ((JSON_VALID("later_seeds") OR "later_seeds" IS NULL)), "ends_after" bigint NULL, "ends_at" datetime NULL, "ends_on" smallint unsigned NULL CHECK ("ends_on" >= 0), "nudged_turn" integer unsigned NULL CHECK ("nudged_turn" >= 0), "paused_for" bigint DEFAULT 0 NOT NULL, "paused_until" datetime NULL, "finish_by" datetime NULL, "finish_score" text DEFAULT '' NOT NULL, "paused_at" datetime NULL, "is_matched" bool DEFAULT 0 NOT NULL, "rematch_of_id" bigint NULL UNIQUE REFERENCES "games_table" ("id") DEFERRABLE INITIALLY DEFERRED, "last_moment" datetime NULL, "ends_time" time NULL);
INSERT INTO "games_table" VALUES(1,'KRTZM','2ebe5e378f456e40','playing',0,'[]','2027-02-01 15:00:00',NULL,1,0,0,0,43200000000,'seed-0','35f6bd3953dbba2b2f23725100204cb9f5051196643e88e7027f8dd4cabc5713','{"rules": {"strikes": 1, "ties": false, "exact": false, "autoplay": false}, "seats": [[0, 0, false, 0, false], [0, 0, false, 0, false], [0, 0, false, 0, false], [0, 0, false, 0, false]], "turn": 1, "mover": 0, "step": "claim", "overdue": false, "claim": null, "claimant": null, "previous_claim": null, "cup": "3-1", "rolls": 1, "winner": null, "closing": false, "abandoned": false}',2,0,'2027-02-01 15:00:00',43200000000,'2027-02-01 15:00:00',0,NULL,0,0,'2027-02-01 21:00:00',NULL,'[]',432000000000,'2027-02-06 15:00:00',NULL,NULL,0,NULL,NULL,'',NULL,0,NULL,'2027-02-07 11:00:00',NULL);
INSERT INTO "games_table" VALUES(2,'BDFGH','699fbad1962653f9','playing',0,'[]','2027-02-01 15:00:00',NULL,5,0,0,0,43200000000,'seed-1','363a660b5840f181b4c398bcced1604482868b8ef49948899077414a4a89cc9c','{"rules": {"strikes": 5, "ties": false, "exact": false, "autoplay": false}, "seats": [[0, 0, false, 0, false], [0, 0, false, 0, false]], "turn": 2, "mover": 1, "step": "decide", "overdue": false, "claim": "4-1", "claimant": 0, "previous_claim": null, "cup": "5-2", "rolls": 1, "winner": null, "closing": false, "abandoned": false}',3,0,'2027-02-01 15:00:00',43200000000,'2027-02-01 15:00:00',0,NULL,0,0,'2027-02-01 21:00:00',6,'[]',NULL,NULL,NULL,NULL,0,NULL,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "games_table" VALUES(3,'PLMNW','309cc3935d2f4294','playing',0,'[]','2027-02-01 15:00:00',NULL,5,0,0,0,43200000000,'seed-2','1a974513bec0837f703db6da974c138111743ad05ba81c2f1a666ff6c3c204bd','{"rules": {"strikes": 5, "ties": false, "exact": false, "autoplay": false}, "seats": [[0, 0, false, 0, false], [0, 0, false, 0, false]], "turn": 2, "mover": 1, "step": "decide", "overdue": false, "claim": "4-1", "claimant": 0, "previous_claim": null, "cup": "6-2", "rolls": 1, "winner": null, "closing": false, "abandoned": false}',3,0,'2027-02-01 15:00:00',43200000000,'2027-02-01 15:00:00',0,NULL,0,0,'2027-02-01 21:00:00',8,'[]',259200000000,'2027-02-04 15:00:00',NULL,NULL,0,NULL,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "games_table" VALUES(4,'VXZQJ','1c4f89519c6028ce','playing',0,'[]','2027-02-01 15:00:00',NULL,5,0,0,0,43200000000,'seed-3','05fc0f0651870b3bd973eae1091de99aea42fea2a7d7cab4cff2d09d78a50521','{"rules": {"strikes": 5, "ties": false, "exact": false, "autoplay": false}, "seats": [[0, 0, false, 0, false], [0, 0, false, 0, false]], "turn": 1, "mover": 0, "step": "claim", "overdue": false, "claim": null, "claimant": null, "previous_claim": null, "cup": "6-2", "rolls": 1, "winner": null, "closing": false, "abandoned": false}',2,0,'2027-02-01 15:00:00',43200000000,NULL,0,NULL,0,0,NULL,10,'[]',NULL,NULL,NULL,NULL,0,'2027-02-04 15:00:00',NULL,'','2027-02-01 15:00:00',0,NULL,NULL,NULL);
INSERT INTO "games_table" VALUES(5,'JTVHK','7520210f8b3cab16','finished',0,'[]','2027-02-01 15:00:00','2027-02-01 15:00:00',1,0,0,0,43200000000,'seed-4','eb8771b0bc43b6bff9cee5eee0c7e2dbd115b22a9b445f042dd9b8a61af696d8','{"rules": {"strikes": 1, "ties": false, "exact": false, "autoplay": false}, "seats": [[1, 0, true, 0, false], [0, 0, false, 1, false]], "turn": 2, "mover": null, "step": "claim", "overdue": false, "claim": null, "claimant": null, "previous_claim": null, "cup": null, "rolls": 1, "winner": 1, "closing": false, "abandoned": false}',6,0,'2027-02-01 15:00:00',43200000000,'2027-02-01 15:00:00',0,NULL,0,0,NULL,13,'[]',NULL,NULL,NULL,NULL,0,NULL,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "games_table" VALUES(6,'BZPRD','ea14b895f29bffc8','playing',0,'[]','2027-02-01 15:00:00',NULL,5,0,0,0,43200000000,'seed-5','b60947aa3bbbb64019962d98d8e5f0521d1379d65364826e679665df842970ad','{"rules": {"strikes": 5, "ties": false, "exact": false, "autoplay": false}, "seats": [[0, 0, false, 0, false], [0, 0, false, 0, false]], "turn": 2, "mover": 1, "step": "decide", "overdue": false, "claim": "4-1", "claimant": 0, "previous_claim": null, "cup": "5-4", "rolls": 1, "winner": null, "closing": false, "abandoned": false}',3,0,NULL,43200000000,NULL,0,NULL,0,0,'2027-02-04 17:00:00',16,'[]',NULL,NULL,NULL,NULL,0,NULL,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "games_table" VALUES(7,'GKXCR','de85bdd31614df84','playing',0,'[]','2027-02-01 17:00:00',NULL,2,1,1,0,43200000000,'seed-6','59421c28f217bfd8b8bbee518a4915f6bedf3cad3a5c2c2700b93238324b3a75','{"rules": {"strikes": 2, "ties": true, "exact": true, "autoplay": false}, "seats": [[0, 0, false, 0, false], [0, 0, false, 0, false]], "turn": 2, "mover": 1, "step": "decide", "overdue": false, "claim": "5-2", "claimant": 0, "previous_claim": null, "cup": "6-1", "rolls": 1, "winner": null, "closing": false, "abandoned": false}',3,1,'2027-02-01 17:00:00',43200000000,'2027-02-01 17:00:00',0,NULL,0,0,'2027-02-01 23:00:00',17,'[]',NULL,NULL,NULL,NULL,0,NULL,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "games_table" VALUES(8,'RSCNT','110f9a12e26dba20','playing',0,'[]','2027-02-01 17:00:00',NULL,2,0,0,0,43200000000,'seed-7','4556f90848b5eb904928573c07f335d5698fce857573345e177495d8f4b299c4','{"rules": {"strikes": 2, "ties": false, "exact": false, "autoplay": false}, "seats": [[0, 0, false, 0, false], [0, 0, false, 0, false]], "turn": 2, "mover": 1, "step": "claim", "overdue": false, "claim": "3-1", "claimant": 0, "previous_claim": null, "cup": "3-2", "rolls": 2, "winner": null, "closing": false, "abandoned": false}',4,0,'2027-02-01 17:00:00',43200000000,'2027-02-01 17:00:00',0,NULL,0,0,'2027-02-01 23:00:00',19,'[]',NULL,NULL,NULL,NULL,0,NULL,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "games_table" VALUES(9,'FPBGD','a2f0013a96473857','playing',0,'[]','2027-02-01 17:00:00',NULL,2,0,0,1,43200000000,'seed-8','c52add30a3fbb1a179138e698cc52fb7622292d6b318464432f31914a2f103e3','{"rules": {"strikes": 2, "ties": false, "exact": false, "autoplay": true}, "seats": [[0, 0, false, 0, false], [0, 0, false, 0, false]], "turn": 1, "mover": 0, "step": "claim", "overdue": false, "claim": null, "claimant": null, "previous_claim": null, "cup": "5-2", "rolls": 1, "winner": null, "closing": false, "abandoned": false}',2,0,'2027-02-01 17:00:00',43200000000,'2027-02-01 17:00:00',0,NULL,0,0,'2027-02-01 23:00:00',21,'[]',NULL,NULL,NULL,NULL,0,NULL,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "games_table" VALUES(10,'FBSHN','73a77d0ebe16c11f','lobby',0,'[]','2027-02-01 17:00:00',NULL,5,0,0,0,43200000000,'seed-9','',NULL,0,0,NULL,0,NULL,0,NULL,0,0,'2027-02-04 17:00:00',22,'[]',NULL,NULL,NULL,NULL,0,NULL,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "games_table" VALUES(11,'QTGHC','541580f0b7995132','playing',1,'[]','2027-02-01 17:00:00',NULL,5,0,0,0,0,'seed-10','a80d3e873ee2b23f67ab8c6c7572b82d115d09a8045893343b52a63b2648937e','{"rules": {"strikes": 5, "ties": false, "exact": false, "autoplay": false}, "seats": [[0, 0, false, 0, false], [0, 0, false, 0, false]], "turn": 1, "mover": 0, "step": "claim", "overdue": false, "claim": null, "claimant": null, "previous_claim": null, "cup": "5-3", "rolls": 1, "winner": null, "closing": false, "abandoned": false}',2,0,'2027-02-01 17:00:00',0,'2027-02-01 17:00:00',0,NULL,0,0,'2027-02-15 17:00:00',13,'[]',NULL,NULL,NULL,NULL,0,NULL,NULL,'',NULL,0,NULL,NULL,NULL);
INSERT INTO "games_table" VALUES(12,'TKDJV','2fac27c1b3f45f58','playing',0,'[]','2027-02-01 17:00:00',NULL,2,0,0,0,43200000000,'seed-12','9204039989ed86cbcd6217ec858e39a6576ea4534c740e8269f072f56a647eca','{"rules": {"strikes": 2, "ties": false, "exact": false, "autoplay": false}, "seats": [[0, 0, false, 0, false], [0, 0, false, 0, false]], "turn": 2, "mover": 1, "step": "decide", "overdue": false, "claim": "4-3", "claimant": 0, "previous_claim": null, "cup": "6-6", "rolls": 1, "winner": null, "closing": false, "abandoned": false}',3,0,NULL,43200000000,NULL,0,NULL,0,0,'2027-02-04 17:00:00',24,'[]',NULL,NULL,NULL,NULL,0,NULL,NULL,'',NULL,0,NULL,NULL,NULL);
CREATE TABLE "games_tableevent" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "record" text NOT NULL CHECK ((JSON_VALID("record") OR "record" IS NULL)), "at" datetime NOT NULL, "table_id" bigint NOT NULL REFERENCES "games_table" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "events_have_one_order" UNIQUE ("table_id", "number"));
INSERT INTO "games_tableevent" VALUES(1,1,'{"kind": "opened", "seat": 0}','2027-02-01 15:00:00',1);
INSERT INTO "games_tableevent" VALUES(2,2,'{"kind": "rolled", "seat": 0, "dice": "3-1"}','2027-02-01 15:00:00',1);
INSERT INTO "games_tableevent" VALUES(3,1,'{"kind": "opened", "seat": 0}','2027-02-01 15:00:00',2);
INSERT INTO "games_tableevent" VALUES(4,2,'{"kind": "rolled", "seat": 0, "dice": "5-2"}','2027-02-01 15:00:00',2);
INSERT INTO "games_tableevent" VALUES(5,1,'{"kind": "opened", "seat": 0}','2027-02-01 15:00:00',3);
INSERT INTO "games_tableevent" VALUES(6,2,'{"kind": "rolled", "seat": 0, "dice": "6-2"}','2027-02-01 15:00:00',3);
INSERT INTO "games_tableevent" VALUES(7,3,'{"kind": "claimed", "seat": 0, "claim": "4-1"}','2027-02-01 15:00:00',2);
INSERT INTO "games_tableevent" VALUES(8,3,'{"kind": "claimed", "seat": 0, "claim": "4-1"}','2027-02-01 15:00:00',3);
INSERT INTO "games_tableevent" VALUES(9,1,'{"kind": "opened", "seat": 0}','2027-02-01 15:00:00',4);
INSERT INTO "games_tableevent" VALUES(10,2,'{"kind": "rolled", "seat": 0, "dice": "6-2"}','2027-02-01 15:00:00',4);
INSERT INTO "games_tableevent" VALUES(11,1,'{"kind": "opened", "seat": 0}','2027-02-01 15:00:00',5);
INSERT INTO "games_tableevent" VALUES(12,2,'{"kind": "rolled", "seat": 0, "dice": "6-4"}','2027-02-01 15:00:00',5);
INSERT INTO "games_tableevent" VALUES(13,3,'{"kind": "claimed", "seat": 0, "claim": "2-1"}','2027-02-01 15:00:00',5);
INSERT INTO "games_tableevent" VALUES(14,4,'{"kind": "called", "seat": 1, "claimant": 0, "claim": "2-1", "dice": "6-4", "loser": 0, "strikes": 1}','2027-02-01 15:00:00',5);
INSERT INTO "games_tableevent" VALUES(15,5,'{"kind": "went_out", "seat": 0}','2027-02-01 15:00:00',5);
INSERT INTO "games_tableevent" VALUES(16,6,'{"kind": "won", "seat": 1}','2027-02-01 15:00:00',5);
INSERT INTO "games_tableevent" VALUES(17,1,'{"kind": "opened", "seat": 0}','2027-02-01 15:00:00',6);
INSERT INTO "games_tableevent" VALUES(18,2,'{"kind": "rolled", "seat": 0, "dice": "5-4"}','2027-02-01 15:00:00',6);
INSERT INTO "games_tableevent" VALUES(19,3,'{"kind": "claimed", "seat": 0, "claim": "4-1"}','2027-02-01 17:00:00',6);
INSERT INTO "games_tableevent" VALUES(20,1,'{"kind": "opened", "seat": 0}','2027-02-01 17:00:00',7);
INSERT INTO "games_tableevent" VALUES(21,2,'{"kind": "rolled", "seat": 0, "dice": "6-1"}','2027-02-01 17:00:00',7);
INSERT INTO "games_tableevent" VALUES(22,3,'{"kind": "claimed", "seat": 0, "claim": "5-2"}','2027-02-01 17:00:00',7);
INSERT INTO "games_tableevent" VALUES(23,1,'{"kind": "opened", "seat": 0}','2027-02-01 17:00:00',8);
INSERT INTO "games_tableevent" VALUES(24,2,'{"kind": "rolled", "seat": 0, "dice": "6-2"}','2027-02-01 17:00:00',8);
INSERT INTO "games_tableevent" VALUES(25,3,'{"kind": "claimed", "seat": 0, "claim": "3-1"}','2027-02-01 17:00:00',8);
INSERT INTO "games_tableevent" VALUES(26,4,'{"kind": "rolled", "seat": 1, "dice": "3-2"}','2027-02-01 17:00:00',8);
INSERT INTO "games_tableevent" VALUES(27,1,'{"kind": "opened", "seat": 0}','2027-02-01 17:00:00',9);
INSERT INTO "games_tableevent" VALUES(28,2,'{"kind": "rolled", "seat": 0, "dice": "5-2"}','2027-02-01 17:00:00',9);
INSERT INTO "games_tableevent" VALUES(29,1,'{"kind": "opened", "seat": 0}','2027-02-01 17:00:00',11);
INSERT INTO "games_tableevent" VALUES(30,2,'{"kind": "rolled", "seat": 0, "dice": "5-3"}','2027-02-01 17:00:00',11);
INSERT INTO "games_tableevent" VALUES(31,1,'{"kind": "opened", "seat": 0}','2027-02-01 17:00:00',12);
INSERT INTO "games_tableevent" VALUES(32,2,'{"kind": "rolled", "seat": 0, "dice": "6-6"}','2027-02-01 17:00:00',12);
INSERT INTO "games_tableevent" VALUES(33,3,'{"kind": "claimed", "seat": 0, "claim": "4-3"}','2027-02-01 17:00:00',12);
CREATE TABLE "games_timer" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(16) NOT NULL, "due_at" datetime NOT NULL, "table_id" bigint NOT NULL REFERENCES "games_table" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_timer_of_a_kind" UNIQUE ("table_id", "kind"));
INSERT INTO "games_timer" VALUES(1,'closing','2027-02-05 15:00:00',1);
INSERT INTO "games_timer" VALUES(4,'closing','2027-02-03 21:00:00',3);
INSERT INTO "games_timer" VALUES(6,'resume','2027-02-04 15:00:00',4);
INSERT INTO "games_timer" VALUES(12,'lobby_news','2027-02-03 17:00:00',10);
CREATE TABLE "games_watcher" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "line_due_at" datetime NULL, "told_through" integer unsigned NOT NULL CHECK ("told_through" >= 0), "request" varchar(8) NOT NULL, "asked_at" datetime NULL, "name" varchar(32) NOT NULL, "typed_name" varchar(32) NOT NULL, "question_id" bigint NULL, "player_id" bigint NOT NULL REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED, "table_id" bigint NOT NULL REFERENCES "games_table" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_watcher_a_player" UNIQUE ("table_id", "player_id"));
CREATE TABLE "leagues_entry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "place" smallint unsigned NULL CHECK ("place" >= 0), "points" smallint unsigned NULL CHECK ("points" >= 0), "seat_id" bigint NULL UNIQUE REFERENCES "games_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "fixture_id" bigint NULL REFERENCES "leagues_fixture" ("id") DEFERRABLE INITIALLY DEFERRED, "member_id" bigint NOT NULL REFERENCES "leagues_member" ("id") DEFERRABLE INITIALLY DEFERRED, "round_id" bigint NOT NULL REFERENCES "leagues_round" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "leagues_entry" VALUES(1,NULL,NULL,1,1,1,1);
INSERT INTO "leagues_entry" VALUES(2,NULL,NULL,2,1,2,1);
INSERT INTO "leagues_entry" VALUES(3,NULL,NULL,3,1,3,1);
INSERT INTO "leagues_entry" VALUES(4,NULL,NULL,4,1,4,1);
CREATE TABLE "leagues_fixture" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "table_id" bigint NULL UNIQUE REFERENCES "games_table" ("id") DEFERRABLE INITIALLY DEFERRED, "round_id" bigint NOT NULL REFERENCES "leagues_round" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "leagues_fixture" VALUES(1,1,1);
CREATE TABLE "leagues_invitation" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "at" datetime NOT NULL, "contact_id" bigint NOT NULL REFERENCES "notifications_contact" ("id") DEFERRABLE INITIALLY DEFERRED, "league_id" bigint NOT NULL REFERENCES "leagues_league" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_league_invitation_a_contact" UNIQUE ("league_id", "contact_id"));
INSERT INTO "leagues_invitation" VALUES(1,'2027-02-01 15:00:00',6,1);
CREATE TABLE "leagues_league" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "code" varchar(5) NOT NULL UNIQUE, "slug" varchar(32) NOT NULL UNIQUE, "name" varchar(40) NOT NULL, "created_at" datetime NOT NULL, "strikes" smallint unsigned NOT NULL CHECK ("strikes" >= 0), "ties" bool NOT NULL, "exact" bool NOT NULL, "autoplay" bool NOT NULL, "turn_length" bigint NOT NULL, "ends_after" bigint NULL, "ends_on" smallint unsigned NULL CHECK ("ends_on" >= 0), "rounds" smallint unsigned NOT NULL CHECK ("rounds" >= 0), "is_weekly" bool NOT NULL, "zone" varchar(64) NOT NULL, "next_round_at" datetime NULL, "organiser_id" bigint NULL REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED, "closed_at" datetime NULL, "ends_time" time NULL);
INSERT INTO "leagues_league" VALUES(1,'HRXMT','abef2c17cdd22a61','The Office','2027-02-01 15:00:00',1,0,0,0,43200000000,NULL,NULL,2,0,'America/New_York',NULL,1,NULL,NULL);
CREATE TABLE "leagues_member" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(32) NOT NULL, "status" varchar(8) NOT NULL, "skips_next" bool NOT NULL, "joined_at" datetime NOT NULL, "league_id" bigint NOT NULL REFERENCES "leagues_league" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" bigint NULL REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_membership_a_player" UNIQUE ("league_id", "player_id"));
INSERT INTO "leagues_member" VALUES(1,'P0','playing',0,'2027-02-01 15:00:00',1,2);
INSERT INTO "leagues_member" VALUES(2,'P1','playing',0,'2027-02-01 15:00:00',1,3);
INSERT INTO "leagues_member" VALUES(3,'P2','playing',0,'2027-02-01 15:00:00',1,4);
INSERT INTO "leagues_member" VALUES(4,'P3','playing',0,'2027-02-01 15:00:00',1,5);
CREATE TABLE "leagues_round" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" smallint unsigned NOT NULL CHECK ("number" >= 0), "is_final" bool NOT NULL, "began_at" datetime NOT NULL, "closes_at" datetime NOT NULL, "last_moment" datetime NOT NULL, "ended_at" datetime NULL, "season_id" bigint NOT NULL REFERENCES "leagues_season" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "rounds_have_one_order" UNIQUE ("season_id", "number"));
INSERT INTO "leagues_round" VALUES(1,1,0,'2027-02-01 15:00:00','2027-02-06 15:00:00','2027-02-07 11:00:00',NULL,1);
CREATE TABLE "leagues_season" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" smallint unsigned NOT NULL CHECK ("number" >= 0), "began_at" datetime NULL, "ended_at" datetime NULL, "champion_id" bigint NULL REFERENCES "leagues_member" ("id") DEFERRABLE INITIALLY DEFERRED, "league_id" bigint NOT NULL REFERENCES "leagues_league" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "seasons_have_one_order" UNIQUE ("league_id", "number"));
INSERT INTO "leagues_season" VALUES(1,1,'2027-02-01 15:00:00',NULL,NULL,1);
CREATE TABLE "mailbox_bookmark" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "folder_key" varchar(64) NOT NULL UNIQUE, "not_before" datetime NOT NULL, "uid_validity" bigint NULL, "last_uid" bigint NOT NULL, "stumbles" smallint unsigned NOT NULL CHECK ("stumbles" >= 0), "lost_reply_at" datetime NULL, "read_until" datetime NULL, "failures" integer unsigned NOT NULL CHECK ("failures" >= 0), "free_at" datetime NOT NULL, "fetches" bigint NOT NULL);
CREATE TABLE "matchmaking_wait" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "since" datetime NOT NULL, "ready_at" datetime NOT NULL, "asked_at" datetime NULL, "unanswered" smallint unsigned NOT NULL CHECK ("unanswered" >= 0), "reliability" real NOT NULL, "player_id" bigint NOT NULL UNIQUE REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "matchmaking_wait" VALUES(1,'2027-02-01 15:00:00','2027-02-01 15:00:00',NULL,0,1.0,12);
CREATE TABLE "moderation_ban" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "banned_at" datetime NOT NULL, "report_id" bigint NULL REFERENCES "moderation_report" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "moderation_ban_players" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "ban_id" bigint NOT NULL REFERENCES "moderation_ban" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" bigint NOT NULL REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "moderation_bannedaddress" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "fingerprint" varchar(128) NOT NULL, "ban_id" bigint NOT NULL REFERENCES "moderation_ban" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "moderation_report" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "filed_at" datetime NOT NULL, "reason" text NOT NULL, "code" varchar(16) NOT NULL, "name" varchar(32) NOT NULL, "names" text NOT NULL CHECK ((JSON_VALID("names") OR "names" IS NULL)), "remarks" text NOT NULL CHECK ((JSON_VALID("remarks") OR "remarks" IS NULL)), "fingerprints" text NOT NULL CHECK ((JSON_VALID("fingerprints") OR "fingerprints" IS NULL)), "outcome" varchar(16) NOT NULL, "decided_at" datetime NULL, "reported_id" bigint NULL REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED, "reporter_id" bigint NULL REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "monitoring_eventcursor" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "event_id" bigint NOT NULL);
CREATE TABLE "monitoring_progress" ("player_id" bigint NOT NULL PRIMARY KEY REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED, "step" smallint unsigned NOT NULL CHECK ("step" >= 0));
CREATE TABLE "monitoring_tally" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "month" date NOT NULL, "topic" varchar(8) NOT NULL, "name" varchar(16) NOT NULL, "country" varchar(8) NOT NULL, "count" bigint NOT NULL, "segments" bigint NOT NULL);
CREATE TABLE "notifications_alert" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "cause" varchar(32) NOT NULL, "detail" varchar(200) NOT NULL, "raised_at" datetime NOT NULL, "dismissed" bool DEFAULT 0 NOT NULL, "repeated_at" datetime NULL);
CREATE TABLE "notifications_alias" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "address" varchar(254) NOT NULL, "confirmed" bool NOT NULL, "contact_id" bigint NOT NULL REFERENCES "notifications_contact" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_alias_an_address" UNIQUE ("contact_id", "address"));
CREATE TABLE "notifications_allowance" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(64) NOT NULL UNIQUE, "used" integer unsigned NOT NULL CHECK ("used" >= 0), "renews_at" datetime NOT NULL);
INSERT INTO "notifications_allowance" VALUES(1,'0581461bda4fbf5744d79622cf944df0cc8685f72bfb4a2484532d566a551590',1,'2027-02-02 15:00:00');
INSERT INTO "notifications_allowance" VALUES(2,'9f91ddf4c81f5869631cd8e741d53da36504fbded9a1fc979bc4cc2a5433e9c2',1,'2027-02-02 15:00:00');
INSERT INTO "notifications_allowance" VALUES(3,'0c2c4087baf3fbc7c82d5fffce2bc97a70aa4fac099435a323239f5e71d4078a',1,'2027-02-02 15:00:00');
INSERT INTO "notifications_allowance" VALUES(4,'1da6fd8d97f3262a867fdaec446e53e98443d02473d421d5e9498e3efba55b15',1,'2027-02-01 16:00:00');
INSERT INTO "notifications_allowance" VALUES(5,'27da7e641eaaf9c147114c9087ea9f0a3a69bbe6799f98138654820c17529e2e',1,'2027-02-02 15:00:00');
INSERT INTO "notifications_allowance" VALUES(6,'6cc03d361b31696d46022dc547897af4618a14f6d487e9272b441ad7a8b52285',1,'2027-02-02 15:00:00');
INSERT INTO "notifications_allowance" VALUES(7,'986d4e332da7328b6aaf02bfb8738fc1b3e24df68332bd62196e1fa834864b6c',1,'2027-02-01 16:00:00');
INSERT INTO "notifications_allowance" VALUES(8,'d9abf6aca7a0a2f17789c60f6a82600ab1fcc79dde8299d006b7eb67b6a66674',1,'2027-02-02 15:00:00');
INSERT INTO "notifications_allowance" VALUES(9,'6522ac6411d5878a38295307daf3633bdd0cf8b67b354298941334a1cf206201',1,'2027-02-02 15:00:00');
INSERT INTO "notifications_allowance" VALUES(10,'9a65fc73c6e1e509ac6c4fc6f8f18af8c83dbf1132070a54b615ae73db7d4156',1,'2027-02-01 16:00:00');
INSERT INTO "notifications_allowance" VALUES(11,'7a8f76e3ac1fe20f6206def16cea10c443d2d2146c952d5b0192717aaf92730f',1,'2027-02-02 15:00:00');
INSERT INTO "notifications_allowance" VALUES(12,'a62b8c51f5b739c83b643d2c372e5ef29e5e1d8c3f60073c52eaefb9ba1a852e',1,'2027-02-02 15:00:00');
INSERT INTO "notifications_allowance" VALUES(13,'37d84d6bf3caadc14108131899b2c966869865fbd572d06f1f8c9ce64bf0af7f',1,'2027-02-01 16:00:00');
INSERT INTO "notifications_allowance" VALUES(14,'8cf2ea138a381038fa97c2c1bde1883adeee989864ab313b1c7e185abc2d2698',1,'2027-02-02 15:00:00');
INSERT INTO "notifications_allowance" VALUES(15,'7f277e2220559c857640bc838c4934e943b6e815fe083ecb2226a46777a01117',1,'2027-02-02 15:00:00');
INSERT INTO "notifications_allowance" VALUES(16,'cf27efb962250c59105970e8b7ab91e66e276839794a124043a37cd3b2b4a9db',1,'2027-02-01 16:00:00');
INSERT INTO "notifications_allowance" VALUES(17,'d5d3b0d88c1e2baae48eaa5284f2b22f1a6bed294b604c7c7ffc87cf9419946b',1,'2027-02-02 15:00:00');
INSERT INTO "notifications_allowance" VALUES(18,'866fd13b726097faee6014322d3f6cdc2e2c1ff9abb7d6274bf615c2b250d39a',2,'2027-02-02 15:00:00');
INSERT INTO "notifications_allowance" VALUES(19,'1ef99367b06dc44c51c07560fc156b2d8078f7a6ba41353398c7c461ed33a95a',1,'2027-02-01 16:00:00');
INSERT INTO "notifications_allowance" VALUES(20,'3fbaefeb880e88bf45f227db685a104b74b4fb00252a2f69446860e558c7dec5',1,'2027-02-02 15:00:00');
INSERT INTO "notifications_allowance" VALUES(21,'b8270c24963362474daa4cc86fe219fba3f7d7602f16deedb76d8a383aebddc1',1,'2027-02-02 15:00:00');
INSERT INTO "notifications_allowance" VALUES(23,'395b280e634a573e5dec57cdad1ef898323215a879e908fc1f2db8846d8a0115',1,'2027-02-01 18:00:00');
INSERT INTO "notifications_allowance" VALUES(24,'4c20034e9d3d55c00d9e970228642fb1329f0f652e2732558fa5fd6d6edf39c0',1,'2027-02-02 17:00:00');
INSERT INTO "notifications_allowance" VALUES(25,'6bd1fc95795c67199a762bcdecd3fee8f22f7f9b7a73a65a9c346af64dec3d81',1,'2027-02-02 17:00:00');
INSERT INTO "notifications_allowance" VALUES(26,'cb6b4aa8af2fc3d8925767570d753a2c4542dfa3c6ca7b457cb0324834ca49e2',1,'2027-02-01 18:00:00');
INSERT INTO "notifications_allowance" VALUES(27,'a0fac74827bf7a611a6b135c9463f9dcb8fdc44975f72fba8da3173400ea1815',1,'2027-02-01 18:00:00');
INSERT INTO "notifications_allowance" VALUES(28,'ab40dc39855845fe89c6ae7ac4aeb84f8cd20e381c7a3bfb76b5d03001c8c9fe',1,'2027-02-02 17:00:00');
INSERT INTO "notifications_allowance" VALUES(29,'b899262247e98d3be575f87bbe2f6f98dd6ec530b930adf7963817b6c16cee33',1,'2027-02-02 17:00:00');
INSERT INTO "notifications_allowance" VALUES(31,'a88118d91764d05ec483358104c475d68ccde75cb702c4511964f9ea4bf16f03',1,'2027-02-01 18:00:00');
INSERT INTO "notifications_allowance" VALUES(32,'21cc7a07b79c723398416d61f6204f8fa1e11713c72c4731c37ba39349d4198e',1,'2027-02-02 17:00:00');
INSERT INTO "notifications_allowance" VALUES(33,'54e0b5818240b6f1d6f3e49f2b332cc65cc3d36de12230fc220ab82b1da04369',1,'2027-02-02 17:00:00');
INSERT INTO "notifications_allowance" VALUES(35,'5e9a435845f0c55068d78e1a638127166fefb1cdf326cca54dac2a11e60c636d',1,'2027-02-01 18:00:00');
INSERT INTO "notifications_allowance" VALUES(36,'450b71b03a87c7ddc7b5f2cd5d995dc0bf23cc84fa4f5769d524aee3899eb689',1,'2027-02-02 17:00:00');
INSERT INTO "notifications_allowance" VALUES(37,'c570d8dedee4a808ddbe2789adadbe614cfae1381c123e93ae258560c8cc4789',1,'2027-02-01 18:00:00');
INSERT INTO "notifications_allowance" VALUES(38,'9e211653ca89ad83e7fa97bfd1da88c1a24faaa3e6f2184d9f3e84dadaae2b91',1,'2027-02-02 17:00:00');
INSERT INTO "notifications_allowance" VALUES(39,'63b001d42390a01da91ce776fd6ecc8c66af0b5def3735d1bcbe2a84a0a4fd0e',1,'2027-02-02 17:00:00');
INSERT INTO "notifications_allowance" VALUES(40,'9ffdad1070e06e97f8e809c932fc9ffc6789040abed0980ffcb86c9891ecc1f4',1,'2027-02-01 18:00:00');
INSERT INTO "notifications_allowance" VALUES(41,'1160a468ff962ed5ca302de47fb712eb782beafef24b992874c7387c0698e111',1,'2027-02-01 18:00:00');
INSERT INTO "notifications_allowance" VALUES(42,'ea3aa209d0c767e8baefa880c5bd0c1ca2ed58696c5231542d07441423fde85a',1,'2027-02-02 17:00:00');
INSERT INTO "notifications_allowance" VALUES(43,'bfd31d4923356151166584e8d3857e8fb844745c1d6399b8f36e3b257e4be4ad',2,'2027-02-01 18:00:00');
INSERT INTO "notifications_allowance" VALUES(44,'52d88cf27c6a2db2b46be7965c18bbccc5ca5cacaff250665740ab223499faee',1,'2027-02-02 17:00:00');
INSERT INTO "notifications_allowance" VALUES(45,'c81549e44414a2f51f775e6e7d6d26177e36d36d8a4a8d75cfdbd17c07d5bc34',1,'2027-03-03 17:00:00');
INSERT INTO "notifications_allowance" VALUES(46,'b62c4503defa91c67e24c2a34b7c086b8b917a48dd156c77a3286787139bd28c',1,'2027-02-01 18:00:00');
INSERT INTO "notifications_allowance" VALUES(47,'5c8c7c2622cdd21723fdd61bdc8a879ac2f107e5e1dce1a815454b4ec20ca59b',1,'2027-02-02 17:00:00');
INSERT INTO "notifications_allowance" VALUES(48,'b5b4a020f0cbb8cfba001b1fb6573d3d089efa18049f766e86e147684ca1edfb',1,'2027-02-02 17:00:00');
INSERT INTO "notifications_allowance" VALUES(49,'fa08c8334c5ee4ca98fbe4c9961bdecb7419acb063c8c56e0b88bbec77841bbf',1,'2027-02-02 17:00:00');
INSERT INTO "notifications_allowance" VALUES(50,'847d07c5d548498ba314b65e47632f4e060cc2faf48f92d0159baff8e06fc898',1,'2027-03-03 17:00:00');
CREATE TABLE "notifications_contact" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "channel" varchar(8) NOT NULL, "address" varchar(254) NOT NULL, "consent" varchar(12) NOT NULL, "unsubscribe_key" varchar(20) NOT NULL UNIQUE, "created_at" datetime NOT NULL, "burst_started_at" datetime NULL, "burst_size" integer unsigned NOT NULL CHECK ("burst_size" >= 0), "last_hint_at" datetime NULL, "hints_in_a_row" smallint unsigned NOT NULL CHECK ("hints_in_a_row" >= 0), "day_size" integer unsigned NOT NULL CHECK ("day_size" >= 0), "day_started_at" datetime NULL, "heard_at" datetime NULL, "told_abroad" bool DEFAULT 0 NOT NULL, "language" varchar(8) DEFAULT '' NOT NULL, CONSTRAINT "one_contact_an_address" UNIQUE ("address", "channel"));
INSERT INTO "notifications_contact" VALUES(1,'sms','+12125550100','given','wohw23gcy2v4pofsbald','2027-02-01 15:00:00','2027-02-01 15:00:00',3,NULL,0,3,'2027-02-01 15:00:00','2027-02-01 15:00:00',0,'en');
INSERT INTO "notifications_contact" VALUES(2,'sms','+12125550101','given','gx5vsnpspmesg5lhmitb','2027-02-01 15:00:00','2027-02-01 15:00:00',1,NULL,0,1,'2027-02-01 15:00:00','2027-02-01 15:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(3,'sms','+12125550102','given','kfy2ynlmp623gumyq5js','2027-02-01 15:00:00','2027-02-01 15:00:00',1,NULL,0,1,'2027-02-01 15:00:00','2027-02-01 15:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(4,'sms','+12125550103','given','6k6m35w63r7dc5mshmvs','2027-02-01 15:00:00','2027-02-01 15:00:00',1,NULL,0,1,'2027-02-01 15:00:00','2027-02-01 15:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(5,'sms','+12125550104','given','k5ymiggjkazvgzb34ujd','2027-02-01 15:00:00','2027-02-01 15:00:00',1,NULL,0,1,'2027-02-01 15:00:00','2027-02-01 15:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(6,'email','xan@example.org','given','qqwkw7ivl5m5fz4xetk5','2027-02-01 15:00:00',NULL,0,NULL,0,0,NULL,NULL,0,'en');
INSERT INTO "notifications_contact" VALUES(7,'sms','+12125550105','given','i5fljani3mzudeykii2s','2027-02-01 15:00:00','2027-02-01 15:00:00',5,NULL,0,5,'2027-02-01 15:00:00','2027-02-01 15:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(8,'whatsapp','+12125550106','given','ppprah7wosfkdd36txna','2027-02-01 15:00:00','2027-02-01 15:00:00',3,NULL,0,3,'2027-02-01 15:00:00','2027-02-01 15:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(9,'sms','+12125550107','given','5dtglurqj47ldrsq2f64','2027-02-01 15:00:00','2027-02-01 15:00:00',4,NULL,0,4,'2027-02-01 15:00:00','2027-02-01 15:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(10,'sms','+12125550108','given','hq2u2jd7ekbpqq6c6rxj','2027-02-01 15:00:00','2027-02-01 15:00:00',3,NULL,0,3,'2027-02-01 15:00:00','2027-02-01 15:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(11,'sms','+12125550109','given','bgvzgjnxdeajsywry46e','2027-02-01 15:00:00','2027-02-01 15:00:00',4,NULL,0,4,'2027-02-01 15:00:00','2027-02-01 15:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(12,'sms','+12125550110','given','bxvvw24cym4dqtugnncb','2027-02-01 15:00:00','2027-02-01 15:00:00',2,NULL,0,2,'2027-02-01 15:00:00','2027-02-01 15:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(13,'sms','+12125550111','given','nwyezcpi73ngtx56gcgr','2027-02-01 15:00:00','2027-02-01 15:00:00',2,NULL,0,2,'2027-02-01 15:00:00','2027-02-01 15:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(14,'sms','+12125550114','given','6kwugqr5nxjz4kf24bhy','2027-02-01 15:00:00','2027-02-01 17:00:00',1,NULL,0,5,'2027-02-01 15:00:00','2027-02-01 17:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(15,'sms','+12125550115','given','vdongs4zxuuv4tmkzyyv','2027-02-01 15:00:00','2027-02-01 17:00:00',1,NULL,0,4,'2027-02-01 15:00:00','2027-02-01 17:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(16,'sms','+12125550119','given','wxrdxfqs5dt7wv2yagrq','2027-02-01 15:00:00','2027-02-01 15:00:00',4,NULL,0,4,'2027-02-01 15:00:00','2027-02-01 15:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(17,'sms','+12125550118','given','y43ajgyk7vxuhhjzfw2k','2027-02-01 15:00:00','2027-02-01 17:00:00',1,NULL,0,4,'2027-02-01 15:00:00','2027-02-01 17:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(18,'sms','+12125550112','given','hrn2brhkrwtytahejrwd','2027-02-01 17:00:00','2027-02-01 17:00:00',6,NULL,0,6,'2027-02-01 17:00:00','2027-02-01 17:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(19,'email','bo@example.org','given','gcdlkvanbt2qiwq5zsgu','2027-02-01 17:00:00','2027-02-01 17:00:00',2,NULL,0,2,'2027-02-01 17:00:00','2027-02-01 17:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(20,'sms','+12125550113','given','6a3mb2iw7gniupruterb','2027-02-01 17:00:00','2027-02-01 17:00:00',4,NULL,0,4,'2027-02-01 17:00:00','2027-02-01 17:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(21,'email','dee@example.org','given','whzx6ekxaqvqbekhhaok','2027-02-01 17:00:00','2027-02-01 17:00:00',3,NULL,0,3,'2027-02-01 17:00:00','2027-02-01 17:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(22,'email','mo@example.org','given','6na6q2ssdcthpeylzxjf','2027-02-01 17:00:00','2027-02-01 17:00:00',3,NULL,0,3,'2027-02-01 17:00:00','2027-02-01 17:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(23,'sms','+12125550116','given','cfnnv56bscxr2svzhoo2','2027-02-01 17:00:00','2027-02-01 17:00:00',2,NULL,0,2,'2027-02-01 17:00:00','2027-02-01 17:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(24,'sms','+12125550117','given','g4ehkn7ztjjhijfh2div','2027-02-01 17:00:00','2027-02-01 17:00:00',2,NULL,0,2,'2027-02-01 17:00:00','2027-02-01 17:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(25,'email','ned@example.org','given','kwv5ztuzsyhovg6v3ttj','2027-02-01 17:00:00',NULL,0,NULL,0,0,NULL,NULL,0,'en');
INSERT INTO "notifications_contact" VALUES(26,'email','oz@example.org','given','kkwndgkqfxdxzdtbnvzs','2027-02-01 17:00:00',NULL,0,NULL,0,0,NULL,NULL,0,'en');
INSERT INTO "notifications_contact" VALUES(27,'sms','+12125550120','given','s3zcirfgfonahyuptj2q','2027-02-01 17:00:00','2027-02-01 17:00:00',4,NULL,0,4,'2027-02-01 17:00:00','2027-02-01 17:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(28,'sms','+12125550121','given','4mp2j75ppzeuureeyyzl','2027-02-01 17:00:00','2027-02-01 17:00:00',2,NULL,0,2,'2027-02-01 17:00:00','2027-02-01 17:00:00',0,'');
INSERT INTO "notifications_contact" VALUES(29,'email','pat@example.org','given','4rz43tyfyvillnwpwxkm','2027-02-01 17:00:00',NULL,0,NULL,0,0,NULL,NULL,0,'en');
CREATE TABLE "notifications_dailyspend" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "day" date NOT NULL UNIQUE, "segments" integer unsigned NOT NULL CHECK ("segments" >= 0));
CREATE TABLE "notifications_earlyreport" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "channel" varchar(8) NOT NULL, "provider_id" varchar(255) NOT NULL, "outcome" varchar(16) NOT NULL, "code" varchar(100) NOT NULL, "received_at" datetime NOT NULL);
CREATE TABLE "notifications_inboundmessage" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "channel" varchar(8) NOT NULL, "provider_id" varchar(255) NOT NULL, "sender" varchar(254) NOT NULL, "text" text NOT NULL, "subject" varchar(255) NOT NULL, "token" varchar(64) NOT NULL, "header_id" varchar(255) NOT NULL, "received_at" datetime NOT NULL, "status" varchar(12) NOT NULL, "confirmed" bool NOT NULL, "failures" smallint unsigned NOT NULL CHECK ("failures" >= 0), "error" varchar(100) NOT NULL, "held_for_id" bigint NULL REFERENCES "notifications_contact" ("id") DEFERRABLE INITIALLY DEFERRED, "purged" bool NOT NULL, "obstacle" varchar(8) NOT NULL, "opts_in" bool NOT NULL, "counted" bool DEFAULT 0 NOT NULL, "outcome" varchar(16) DEFAULT '' NOT NULL, "segments" smallint unsigned DEFAULT 0 NOT NULL CHECK ("segments" >= 0), CONSTRAINT "a_repeat_is_one_message" UNIQUE ("provider_id", "channel"));
INSERT INTO "notifications_inboundmessage" VALUES(1,'sms','in-0','+12125550100','LEAGUE NEW The Office 1 strike 2 rounds back to back','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(2,'sms','in-1','+12125550101','JOIN HRXMT P0','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(3,'sms','in-2','+12125550102','JOIN HRXMT P1','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(4,'sms','in-3','+12125550103','JOIN HRXMT P2','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(5,'sms','in-4','+12125550104','JOIN HRXMT P3','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(6,'sms','in-5','+12125550100','HRXMT BEGIN','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(7,'sms','in-6','+12125550100','HRXMT LEAGUE INVITE xan@example.org','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(8,'sms','in-7','+12125550105','NAME Quin','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(9,'sms','in-8','+12125550105','Deutsch','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(10,'whatsapp','in-9','+12125550106','NAME Rosa','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(11,'whatsapp','in-10','+12125550106','Español','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(12,'sms','in-11','+12125550105','NEW ','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(13,'whatsapp','in-12','+12125550106','JOIN BDFGH','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(14,'sms','in-13','+12125550105','BDFGH BEGIN','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(15,'sms','in-14','+12125550107','NAME Sam','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(16,'sms','in-15','+12125550108','NAME Tia','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(17,'sms','in-16','+12125550107','NEW ends 3 days','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(18,'sms','in-17','+12125550108','JOIN PLMNW','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(19,'sms','in-18','+12125550107','PLMNW BEGIN','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(20,'sms','in-19','+12125550105','41','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(21,'sms','in-20','+12125550107','41','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(22,'sms','in-21','+12125550108','hmm, lift the cup then, I suppose','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'asked_back',1);
INSERT INTO "notifications_inboundmessage" VALUES(23,'sms','in-22','+12125550109','NAME Uma','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(24,'sms','in-23','+12125550110','NAME Vic','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(25,'sms','in-24','+12125550109','NEW ','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(26,'sms','in-25','+12125550110','JOIN VXZQJ','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(27,'sms','in-26','+12125550109','VXZQJ BEGIN','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(28,'sms','in-27','+12125550109','PAUSE','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(29,'sms','in-28','+12125550111','NAME Wyn','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(30,'sms','in-29','+12125550111','PLAY','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(31,'sms','in-30','+12125550114','NAME Eve','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(32,'sms','in-31','+12125550115','NAME Flo','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(33,'sms','in-32','+12125550114','NEW 1 strike','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(34,'sms','in-33','+12125550115','JOIN JTVHK','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(35,'sms','in-34','+12125550114','JTVHK BEGIN','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(36,'sms','in-35','+12125550114','21','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(37,'sms','in-36','+12125550115','CALL','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(38,'sms','in-37','+12125550119','NAME Jo','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(39,'sms','in-38','+12125550118','NAME Ida','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(40,'sms','in-39','+12125550118','NEW ','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(41,'sms','in-40','+12125550119','JOIN BZPRD','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(42,'sms','in-41','+12125550118','BZPRD BEGIN','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(43,'sms','in-42','+12125550119','ZONE Tokyo','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(44,'sms','in-43','+12125550119','QUIET 10pm-7am','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(45,'sms','in-44','+12125550118','41','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(46,'sms','in-45','+12125550112','NAME Ann','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(47,'email','in-46','bo@example.org','NAME Bo','','','','2027-02-01 17:00:00','done',1,0,'',19,0,'',0,0,'asked_back',0);
INSERT INTO "notifications_inboundmessage" VALUES(48,'email','in-47','bo@example.org','YES','','kpcospptlu4felqiqtfk','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',0);
INSERT INTO "notifications_inboundmessage" VALUES(49,'sms','in-48','+12125550112','NEW 2 strikes ties exact','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(50,'email','in-49','bo@example.org','JOIN GKXCR','','fjb33l5hwsgg6i6g3rir','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',0);
INSERT INTO "notifications_inboundmessage" VALUES(51,'sms','in-50','+12125550112','GKXCR BEGIN','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(52,'sms','in-51','+12125550112','SAY Trust me','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(53,'sms','in-52','+12125550112','52','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(54,'sms','in-53','+12125550113','NAME Cy','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(55,'email','in-54','dee@example.org','NAME Dee','','','','2027-02-01 17:00:00','done',1,0,'',21,0,'',0,0,'asked_back',0);
INSERT INTO "notifications_inboundmessage" VALUES(56,'email','in-55','dee@example.org','YES','','meprxacx4zp5usiazul3','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',0);
INSERT INTO "notifications_inboundmessage" VALUES(57,'sms','in-56','+12125550113','NEW 2 strikes','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(58,'email','in-57','dee@example.org','JOIN RSCNT','','hprium673vf2kpcvgeqh','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',0);
INSERT INTO "notifications_inboundmessage" VALUES(59,'sms','in-58','+12125550113','RSCNT BEGIN','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(60,'sms','in-59','+12125550113','31','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(61,'email','in-60','dee@example.org','ROLL','','rhvvmc2tabxeksnydvmn','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',0);
INSERT INTO "notifications_inboundmessage" VALUES(62,'email','in-61','mo@example.org','NAME Mo','','','','2027-02-01 17:00:00','done',1,0,'',22,0,'',0,0,'asked_back',0);
INSERT INTO "notifications_inboundmessage" VALUES(63,'email','in-62','mo@example.org','YES','','s7wpge3mghbzdcxf5nkk','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',0);
INSERT INTO "notifications_inboundmessage" VALUES(64,'email','in-63','mo@example.org','NEW 2 strikes autoplay','','jrevhj57hvv2wywixpfa','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',0);
INSERT INTO "notifications_inboundmessage" VALUES(65,'sms','in-64','+12125550115','JOIN FPBGD','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(66,'email','in-65','mo@example.org','FPBGD BEGIN','','wya44ltcsx7pj6xsbepf','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',0);
INSERT INTO "notifications_inboundmessage" VALUES(67,'sms','in-66','+12125550116','NAME Gus','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(68,'sms','in-67','+12125550117','NAME Hal','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(69,'sms','in-68','+12125550116','NEW ','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(70,'sms','in-69','+12125550117','JOIN FBSHN','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(71,'sms','in-70','+12125550114','PRACTICE','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(72,'sms','in-71','+12125550112','LINK','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(73,'email','in-72','ned@example.org','NEW 3 strikes','','','','2027-02-01 17:00:00','held',0,0,'',25,0,'',0,0,'asked_back',0);
INSERT INTO "notifications_inboundmessage" VALUES(74,'sms','in-73','+12125550120','NAME Kit','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(75,'sms','in-74','+12125550121','NAME Lu','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(76,'sms','in-75','+12125550120','NEW 2 strikes','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(77,'sms','in-76','+12125550121','JOIN TKDJV','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(78,'sms','in-77','+12125550120','TKDJV BEGIN','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(79,'sms','in-78','+12125550120','43','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0,'',0,0,'played',1);
INSERT INTO "notifications_inboundmessage" VALUES(80,'sms','in-79','+12125550117','NAME Harry','','','','2027-02-01 17:00:00','pending',0,0,'',NULL,0,'',0,0,'',1);
CREATE TABLE "notifications_outboundmessage" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "channel" varchar(8) NOT NULL, "priority" smallint unsigned NOT NULL CHECK ("priority" >= 0), "intent" text NOT NULL CHECK ((JSON_VALID("intent") OR "intent" IS NULL)), "is_notice" bool NOT NULL, "in_reply_to" varchar(255) NOT NULL, "created_at" datetime NOT NULL, "status" varchar(12) NOT NULL, "due_at" datetime NULL, "attempts" integer unsigned NOT NULL CHECK ("attempts" >= 0), "error" varchar(100) NOT NULL, "body" text NOT NULL, "segments" smallint unsigned NOT NULL CHECK ("segments" >= 0), "receipt" text NOT NULL CHECK ((JSON_VALID("receipt") OR "receipt" IS NULL)), "provider_id" varchar(255) NOT NULL, "accepted_at" datetime NULL, "contact_id" bigint NOT NULL REFERENCES "notifications_contact" ("id") DEFERRABLE INITIALLY DEFERRED, "purged" bool NOT NULL, "spare_tries" smallint unsigned NOT NULL CHECK ("spare_tries" >= 0), "resends" smallint unsigned DEFAULT 0 NOT NULL CHECK ("resends" >= 0), "sends_counted" smallint unsigned DEFAULT 0 NOT NULL CHECK ("sends_counted" >= 0));
INSERT INTO "notifications_outboundmessage" VALUES(1,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "leagues.founded", "facts": {"rounds": 2, "is_weekly": false, "league": "The Office", "code": "HRXMT", "url": "http://mia.test/l/abef2c17cdd22a61/"}}], "body": "nothing", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
The Office is founded: 2 rounds, back to back, then a final. Everyone who plays, you included, sends JOIN HRXMT and a name. Reply HRXMT BEGIN when they are in. http://mia.test/l/abef2c17cdd22a61/
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-0','2027-02-01 15:00:00',1,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(2,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "leagues.joined", "facts": {"league": "The Office", "name": "P0", "url": "http://mia.test/l/abef2c17cdd22a61/"}}], "body": "nothing", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
You are in The Office as P0. We write when your table is ready. http://mia.test/l/abef2c17cdd22a61/
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-1','2027-02-01 15:00:00',2,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(3,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "leagues.joined", "facts": {"league": "The Office", "name": "P1", "url": "http://mia.test/l/abef2c17cdd22a61/"}}], "body": "nothing", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
You are in The Office as P1. We write when your table is ready. http://mia.test/l/abef2c17cdd22a61/
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-2','2027-02-01 15:00:00',3,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(4,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "leagues.joined", "facts": {"league": "The Office", "name": "P2", "url": "http://mia.test/l/abef2c17cdd22a61/"}}], "body": "nothing", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
You are in The Office as P2. We write when your table is ready. http://mia.test/l/abef2c17cdd22a61/
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-3','2027-02-01 15:00:00',4,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(5,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "leagues.joined", "facts": {"league": "The Office", "name": "P3", "url": "http://mia.test/l/abef2c17cdd22a61/"}}], "body": "nothing", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
You are in The Office as P3. We write when your table is ready. http://mia.test/l/abef2c17cdd22a61/
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-4','2027-02-01 15:00:00',5,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(6,'sms',0,'{"opening": [{"name": "leagues.begun", "facts": {"league": "The Office", "at": null, "url": "http://mia.test/l/abef2c17cdd22a61/"}}], "body": "nothing", "postscript": [], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','The Office begins now. Every member gets a table. http://mia.test/l/abef2c17cdd22a61/',1,'{}','id-5','2027-02-01 15:00:00',1,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(7,'sms',1,'{"opening": [{"name": "leagues.seated", "facts": {"league": "The Office", "number": 1, "names": ["P1", "P2", "P3"], "url": "http://mia.test/t/2ebe5e378f456e40/", "rank": null, "points": 0}}], "body": "prompt", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 1, "house_rules": []}}, {"name": "lobby.rolls_are_published", "facts": {}}, {"name": "closing.fixed", "facts": {"at": {"name": "times.moment", "facts": {"day": "2027-02-06", "at": "10:00", "is_near": true, "zone": "EST"}}}}], "table_id": 1, "seat_id": 1, "turn": 1, "step": "claim", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','The Office, round 1: you play P1, P2 and P3. http://mia.test/t/2ebe5e378f456e40/
The game is on. Your turn. You rolled 3-1. Reply 31, or any claim from 3-1 up, by Mon 10pm EST. Strikes (of 1): you 0, P1 0, P2 0, P3 0.
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 1 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.
Closes Sat 10am EST.',4,'{"told_before": 0, "heard_before": 0, "seconds_left": 43200.0}','id-6','2027-02-01 15:00:00',2,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(8,'sms',1,'{"opening": [{"name": "leagues.seated", "facts": {"league": "The Office", "number": 1, "names": ["P0", "P2", "P3"], "url": "http://mia.test/t/2ebe5e378f456e40/", "rank": null, "points": 0}}], "body": "news", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 1, "house_rules": []}}, {"name": "lobby.rolls_are_published", "facts": {}}, {"name": "closing.fixed", "facts": {"at": {"name": "times.moment", "facts": {"day": "2027-02-06", "at": "10:00", "is_near": true, "zone": "EST"}}}}], "table_id": 1, "seat_id": 2, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','The Office, round 1: you play P0, P2 and P3. http://mia.test/t/2ebe5e378f456e40/
The game is on. P0 opens, then you. Nothing to do yet: we will tell you when.
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 1 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.
Closes Sat 10am EST.',4,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-7','2027-02-01 15:00:00',3,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(9,'sms',1,'{"opening": [{"name": "leagues.seated", "facts": {"league": "The Office", "number": 1, "names": ["P0", "P1", "P3"], "url": "http://mia.test/t/2ebe5e378f456e40/", "rank": null, "points": 0}}], "body": "news", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 1, "house_rules": []}}, {"name": "lobby.rolls_are_published", "facts": {}}, {"name": "closing.fixed", "facts": {"at": {"name": "times.moment", "facts": {"day": "2027-02-06", "at": "10:00", "is_near": true, "zone": "EST"}}}}], "table_id": 1, "seat_id": 3, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','The Office, round 1: you play P0, P1 and P3. http://mia.test/t/2ebe5e378f456e40/
The game is on. P0 opens, then P1. Nothing to do yet: we will tell you when.
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 1 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.
Closes Sat 10am EST.',4,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-8','2027-02-01 15:00:00',4,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(10,'sms',1,'{"opening": [{"name": "leagues.seated", "facts": {"league": "The Office", "number": 1, "names": ["P0", "P1", "P2"], "url": "http://mia.test/t/2ebe5e378f456e40/", "rank": null, "points": 0}}], "body": "news", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 1, "house_rules": []}}, {"name": "lobby.rolls_are_published", "facts": {}}, {"name": "closing.fixed", "facts": {"at": {"name": "times.moment", "facts": {"day": "2027-02-06", "at": "10:00", "is_near": true, "zone": "EST"}}}}], "table_id": 1, "seat_id": 4, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','The Office, round 1: you play P0, P1 and P2. http://mia.test/t/2ebe5e378f456e40/
The game is on. P0 opens, then P1. Nothing to do yet: we will tell you when.
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 1 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.
Closes Sat 10am EST.',4,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-9','2027-02-01 15:00:00',5,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(11,'email',1,'{"subject": {"name": "leagues.subject", "facts": {"league": "The Office"}}, "body": {"name": "leagues.invitation", "facts": {"league": "The Office", "inviter": "", "code": "HRXMT", "url": "http://mia.test/l/abef2c17cdd22a61/"}}, "topic": "league:1", "despite_opt_out": false, "despite_country": false, "trusts_links": false}',1,'','2027-02-01 15:00:00','accepted',NULL,1,'','A friend invites you to The Office, a league of the dice bluffing game MiA! To play, reply OK, or send JOIN HRXMT and your name. Otherwise you hear no more of it. http://mia.test/l/abef2c17cdd22a61/

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/qqwkw7ivl5m5fz4xetk5/',0,'{}','id-11','2027-02-01 15:00:00',6,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(12,'sms',0,'{"opening": [{"name": "leagues.invited", "facts": {"sent": 1, "skipped": 0, "code": "HRXMT"}}], "body": "nothing", "postscript": [], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Invited by email: 1.',1,'{}','id-10','2027-02-01 15:00:00',1,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(13,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Quin"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Quin.
Reply PLAY to meet new people, PRACTICE to play a bot, NEW to host friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-12','2027-02-01 15:00:00',7,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(14,'sms',0,'{"opening": [{"name": "languages.chosen", "facts": {}}], "body": "guide", "postscript": [], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Ab jetzt auf Deutsch. SPRACHE ändert das.
Antworte SPIELEN für neue Leute, ÜBEN gegen einen Bot, NEU für einen eigenen Tisch oder JOIN und einen Code. REGELN erklärt alles.',2,'{}','id-13','2027-02-01 15:00:00',7,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(15,'whatsapp',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Rosa"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "whatsapp.notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Rosa.
Reply PLAY to meet new people, PRACTICE to play a bot, NEW to host friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! writes here about your games. STOP opts out, HELP for help.',1,'{}','id-14','2027-02-01 15:00:00',8,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(16,'whatsapp',0,'{"opening": [{"name": "languages.chosen", "facts": {}}], "body": "guide", "postscript": [], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Seguimos en español. IDIOMA lo cambia.
Responde JUGAR (gente nueva), PRACTICAR (un bot), NUEVA (tus amigos) o JOIN y el código de una mesa. REGLAS lo explica.',1,'{}','id-15','2027-02-01 15:00:00',8,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(17,'sms',0,'{"opening": [{"name": "invitations.to_forward", "facts": {"by_email": false, "inviter": "Quin", "code": "BDFGH", "url": "http://mia.test/t/699fbad1962653f9/"}}], "body": "nothing", "postscript": [], "table_id": 2, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": true, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Quin lädt dich ein zu MiA!, dem Lügenwürfeln. Sende JOIN BDFGH und deinen Namen an +12025550100 oder play@mia.example.com. http://mia.test/t/699fbad1962653f9/',1,'{}','id-16','2027-02-01 15:00:00',7,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(18,'sms',0,'{"opening": [{"name": "lobby.opened", "facts": {"url": "http://mia.test/t/699fbad1962653f9/", "by_email": false, "table": {"code": "BDFGH", "strikes": 5, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "invited": []}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 5, "house_rules": []}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 2, "seat_id": 5, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Dein Tisch ist BDFGH: 5 Striche, 12 Stunden pro Zug.
Leite unsere andere Nachricht an Freunde weiter oder antworte EINLADEN und ihre Mailadressen. BOT setzt einen Bot dazu, LOS startet.
1. Verdeckt würfeln, dann mehr ansagen als zuvor, wahr oder nicht.
2. Zweifel? AUFDECKEN. Wer falsch lag, bekommt einen Strich, mit 5 ist man raus.
3. Aufsteigend: 3-1 bis 6-5, Pasch, 2-1 (Mäxchen).
Würfel bleiben geheim, bis jemand aufdeckt. Am Ende wird jeder Wurf öffentlich.',4,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-17','2027-02-01 15:00:00',7,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(19,'whatsapp',0,'{"opening": [{"name": "lobby.seated", "facts": {"names": ["Quin", "Rosa"], "host": "Quin", "url": "http://mia.test/t/699fbad1962653f9/", "table": {"code": "BDFGH", "strikes": 5, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "likely_seconds": 218319.546757, "is_cut_short": false, "is_long": false, "invited": []}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 5, "house_rules": []}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 2, "seat_id": 6, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Ya estás en BDFGH: Quin y Rosa. 5 faltas, 12 horas por turno. Con este grupo, calcula 3 días. Quin dará comienzo a la partida. http://mia.test/t/699fbad1962653f9/
1. Tira en secreto y canta más que la jugada anterior, sea cierto o no.
2. ¿No te lo crees? DUDO. Quien falla suma una falta; con 5, fuera.
3. De menor a mayor: 3-1 a 6-5, dobles y 2-1 (MiA!).
Los dados son secretos si nadie duda. Al final se publican todas las tiradas.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-19','2027-02-01 15:00:00',8,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(20,'sms',1,'{"opening": [{"name": "lobby.joined", "facts": {"name": "Rosa", "seats": 2, "table": {"code": "BDFGH", "strikes": 5, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "likely_seconds": 218319.546757, "is_cut_short": false, "is_long": false, "invited": []}}}], "body": "nothing", "postscript": [], "table_id": 2, "seat_id": 5, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Rosa ist da. Ihr seid 2. Mit euch dauert es etwa 3 Tage. Antworte LOS, wenn alle da sind.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-18','2027-02-01 15:00:00',7,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(21,'sms',0,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 2, "seat_id": 5, "turn": 1, "step": "claim", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Das Spiel läuft. Du bist dran. Du hast 5-2. Sende 52 oder eine Ansage ab 3-1, bis Mo 22:00 EST. Striche (von 5): du 0, Rosa 0.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 43200.0}','id-20','2027-02-01 15:00:00',7,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(22,'whatsapp',1,'{"opening": [], "body": "news", "postscript": [], "table_id": 2, "seat_id": 6, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Empieza el juego. Abre Quin, luego tú. Por ahora, nada: ya te avisaremos.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-21','2027-02-01 15:00:00',8,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(23,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Sam"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Sam.
Reply PLAY to meet new people, PRACTICE to play a bot, NEW to host friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-22','2027-02-01 15:00:00',9,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(24,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Tia"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Tia.
Reply PLAY to meet new people, PRACTICE to play a bot, NEW to host friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-23','2027-02-01 15:00:00',10,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(25,'sms',0,'{"opening": [{"name": "invitations.to_forward", "facts": {"by_email": false, "inviter": "Sam", "code": "PLMNW", "url": "http://mia.test/t/309cc3935d2f4294/"}}], "body": "nothing", "postscript": [], "table_id": 3, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": true, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Sam has a seat for you at MiA!, the dice game of lies. Send JOIN PLMNW and your name to +12025550100 or play@mia.example.com. http://mia.test/t/309cc3935d2f4294/',2,'{}','id-24','2027-02-01 15:00:00',9,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(26,'sms',0,'{"opening": [{"name": "lobby.opened", "facts": {"url": "http://mia.test/t/309cc3935d2f4294/", "by_email": false, "table": {"code": "PLMNW", "strikes": 5, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": 259200.0, "ends_on": null, "ends_time": null, "invited": []}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 5, "house_rules": []}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 3, "seat_id": 7, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Your table is PLMNW: 5 strikes, 12 hours a turn, ends after 3 days.
Forward our other text to friends, or reply INVITE and their email addresses. Reply BOT to seat a bot, and BEGIN to start.
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 5 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',4,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-25','2027-02-01 15:00:00',9,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(27,'sms',0,'{"opening": [{"name": "lobby.seated", "facts": {"names": ["Sam", "Tia"], "host": "Sam", "url": "http://mia.test/t/309cc3935d2f4294/", "table": {"code": "PLMNW", "strikes": 5, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": 259200.0, "ends_on": null, "ends_time": null, "likely_seconds": 218319.546757, "is_cut_short": false, "is_long": false, "invited": []}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 5, "house_rules": []}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 3, "seat_id": 8, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','You are in at PLMNW: Sam and Tia. 5 strikes, 12 hours a turn, ends after 3 days. With these players, expect about 3 days. Sam will begin the game. http://mia.test/t/309cc3935d2f4294/
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 5 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',4,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-26','2027-02-01 15:00:00',10,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(28,'sms',1,'{"opening": [{"name": "lobby.joined", "facts": {"name": "Tia", "seats": 2, "table": {"code": "PLMNW", "strikes": 5, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": 259200.0, "ends_on": null, "ends_time": null, "likely_seconds": 218319.546757, "is_cut_short": false, "is_long": false, "invited": []}}}], "body": "nothing", "postscript": [], "table_id": 3, "seat_id": 7, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Tia sat down. That makes 2. With these players, expect about 3 days. Reply BEGIN when everyone is here.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-27','2027-02-01 15:00:00',9,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(29,'sms',0,'{"opening": [], "body": "prompt", "postscript": [{"name": "closing.fixed", "facts": {"at": {"name": "times.moment", "facts": {"day": "2027-02-04", "at": "10:00", "is_near": true, "zone": "EST"}}}}], "table_id": 3, "seat_id": 7, "turn": 1, "step": "claim", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','The game is on. Your turn. You rolled 6-2. Reply 62, or any claim from 3-1 up, by Mon 10pm EST. Strikes (of 5): you 0, Tia 0.
Closes Thu 10am EST.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 43200.0}','id-28','2027-02-01 15:00:00',9,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(30,'sms',1,'{"opening": [], "body": "news", "postscript": [{"name": "closing.fixed", "facts": {"at": {"name": "times.moment", "facts": {"day": "2027-02-04", "at": "10:00", "is_near": true, "zone": "EST"}}}}], "table_id": 3, "seat_id": 8, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','The game is on. Sam opens, then you. Nothing to do yet: we will tell you when.
Closes Thu 10am EST.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-29','2027-02-01 15:00:00',10,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(31,'sms',0,'{"opening": [], "body": "news", "postscript": [], "table_id": 2, "seat_id": 5, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Deine Ansage: 4-1. Rosa ist am Zug.',1,'{"told_before": 2, "heard_before": 0, "seconds_left": 0}','id-30','2027-02-01 15:00:00',7,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(32,'whatsapp',1,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 2, "seat_id": 6, "turn": 2, "step": "decide", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Quin canta 4-1. Te toca. Responde TIRAR o DUDO. Plazo: lun 22:00 EST. TIRAR es "me lo creo". Faltas (de 5): tú 0, Quin 0.',1,'{"told_before": 2, "heard_before": 0, "seconds_left": 43200.0}','id-31','2027-02-01 15:00:00',8,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(33,'sms',0,'{"opening": [], "body": "news", "postscript": [], "table_id": 3, "seat_id": 7, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','You claimed 4-1. Over to Tia.',1,'{"told_before": 2, "heard_before": 0, "seconds_left": 0}','id-32','2027-02-01 15:00:00',9,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(34,'sms',1,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 3, "seat_id": 8, "turn": 2, "step": "decide", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Sam claims 4-1. Your turn. Reply ROLL or CALL by Mon 10pm EST. ROLL means "I believe it". Strikes (of 5): you 0, Sam 0.',1,'{"told_before": 2, "heard_before": 0, "seconds_left": 43200.0}','id-33','2027-02-01 15:00:00',10,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(35,'sms',0,'{"opening": [{"name": "asking.call", "facts": {"name": "Sam", "claim": "4-1", "code": ""}}], "body": "nothing", "postscript": [], "table_id": 3, "seat_id": 8, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": 1, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Call Sam''s 4-1? Reply OK, or ROLL.',1,'{"told_before": 3, "heard_before": 0, "seconds_left": 0}','id-34','2027-02-01 15:00:00',10,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(36,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Uma"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Uma.
Reply PLAY to meet new people, PRACTICE to play a bot, NEW to host friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-35','2027-02-01 15:00:00',11,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(37,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Vic"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Vic.
Reply PLAY to meet new people, PRACTICE to play a bot, NEW to host friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-36','2027-02-01 15:00:00',12,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(38,'sms',0,'{"opening": [{"name": "invitations.to_forward", "facts": {"by_email": false, "inviter": "Uma", "code": "VXZQJ", "url": "http://mia.test/t/1c4f89519c6028ce/"}}], "body": "nothing", "postscript": [], "table_id": 4, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": true, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Uma has a seat for you at MiA!, the dice game of lies. Send JOIN VXZQJ and your name to +12025550100 or play@mia.example.com. http://mia.test/t/1c4f89519c6028ce/',2,'{}','id-37','2027-02-01 15:00:00',11,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(39,'sms',0,'{"opening": [{"name": "lobby.opened", "facts": {"url": "http://mia.test/t/1c4f89519c6028ce/", "by_email": false, "table": {"code": "VXZQJ", "strikes": 5, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "invited": []}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 5, "house_rules": []}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 4, "seat_id": 9, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Your table is VXZQJ: 5 strikes, 12 hours a turn.
Forward our other text to friends, or reply INVITE and their email addresses. Reply BOT to seat a bot, and BEGIN to start.
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 5 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',3,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-38','2027-02-01 15:00:00',11,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(40,'sms',0,'{"opening": [{"name": "lobby.seated", "facts": {"names": ["Uma", "Vic"], "host": "Uma", "url": "http://mia.test/t/1c4f89519c6028ce/", "table": {"code": "VXZQJ", "strikes": 5, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "likely_seconds": 218319.546757, "is_cut_short": false, "is_long": false, "invited": []}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 5, "house_rules": []}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 4, "seat_id": 10, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','You are in at VXZQJ: Uma and Vic. 5 strikes, 12 hours a turn. With these players, expect about 3 days. Uma will begin the game. http://mia.test/t/1c4f89519c6028ce/
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 5 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',3,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-39','2027-02-01 15:00:00',12,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(41,'sms',1,'{"opening": [{"name": "lobby.joined", "facts": {"name": "Vic", "seats": 2, "table": {"code": "VXZQJ", "strikes": 5, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "likely_seconds": 218319.546757, "is_cut_short": false, "is_long": false, "invited": []}}}], "body": "nothing", "postscript": [], "table_id": 4, "seat_id": 9, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Vic sat down. That makes 2. With these players, expect about 3 days. Reply BEGIN when everyone is here.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-40','2027-02-01 15:00:00',11,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(42,'sms',0,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 4, "seat_id": 9, "turn": 1, "step": "claim", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','The game is on. Your turn. You rolled 6-2. Reply 62, or any claim from 3-1 up, by Mon 10pm EST. Strikes (of 5): you 0, Vic 0.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 43200.0}','id-41','2027-02-01 15:00:00',11,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(43,'sms',1,'{"opening": [], "body": "news", "postscript": [], "table_id": 4, "seat_id": 10, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','The game is on. Uma opens, then you. Nothing to do yet: we will tell you when.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-42','2027-02-01 15:00:00',12,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(44,'sms',0,'{"opening": [{"name": "hosting.paused", "facts": {"until": {"name": "times.moment", "facts": {"day": "2027-02-04", "at": "10:00", "is_near": true, "zone": "EST"}}}}], "body": "nothing", "postscript": [], "table_id": 4, "seat_id": 9, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Paused until Thu 10am EST: no moves, no clocks. Reply RESUME to play on sooner.',1,'{"told_before": 2, "heard_before": 0, "seconds_left": 0}','id-43','2027-02-01 15:00:00',11,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(45,'sms',1,'{"opening": [{"name": "hosting.told_paused", "facts": {"host": "Uma", "until": {"name": "times.moment", "facts": {"day": "2027-02-04", "at": "10:00", "is_near": true, "zone": "EST"}}}}], "body": "nothing", "postscript": [], "table_id": 4, "seat_id": 10, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Uma has paused the game until Thu 10am EST at the latest: no moves, no clocks. We will tell you when it resumes.',1,'{"told_before": 2, "heard_before": 0, "seconds_left": 0}','id-44','2027-02-01 15:00:00',12,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(46,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Wyn"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Wyn.
Reply PLAY to meet new people, PRACTICE to play a bot, NEW to host friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-45','2027-02-01 15:00:00',13,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(47,'sms',0,'{"opening": [{"name": "matchmaking.entered", "facts": {"is_new": true}}, {"name": "matchmaking.outlook", "facts": {"is_alone": true, "until": {"name": "times.moment", "facts": {"day": "2027-02-08", "at": "10:00", "is_near": false, "zone": "EST"}}}}], "body": "nothing", "postscript": [], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','We are looking for people to lie to you.
Nobody else is waiting just now. We keep your place until Mon 8 Feb 10am EST, and write when someone comes. Meanwhile, reply PRACTICE to play a bot. PLAY OFF stops the search.',2,'{}','id-46','2027-02-01 15:00:00',13,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(48,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Eve"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Eve.
Reply PLAY to meet new people, PRACTICE to play a bot, NEW to host friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-47','2027-02-01 15:00:00',14,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(49,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Flo"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Flo.
Reply PLAY to meet new people, PRACTICE to play a bot, NEW to host friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-48','2027-02-01 15:00:00',15,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(50,'sms',0,'{"opening": [{"name": "invitations.to_forward", "facts": {"by_email": false, "inviter": "Eve", "code": "JTVHK", "url": "http://mia.test/t/7520210f8b3cab16/"}}], "body": "nothing", "postscript": [], "table_id": 5, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": true, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Eve has a seat for you at MiA!, the dice game of lies. Send JOIN JTVHK and your name to +12025550100 or play@mia.example.com. http://mia.test/t/7520210f8b3cab16/',2,'{}','id-49','2027-02-01 15:00:00',14,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(51,'sms',0,'{"opening": [{"name": "lobby.opened", "facts": {"url": "http://mia.test/t/7520210f8b3cab16/", "by_email": false, "table": {"code": "JTVHK", "strikes": 1, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "invited": []}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 1, "house_rules": []}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 5, "seat_id": 11, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Your table is JTVHK: 1 strike, 12 hours a turn.
Forward our other text to friends, or reply INVITE and their email addresses. Reply BOT to seat a bot, and BEGIN to start.
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 1 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',3,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-50','2027-02-01 15:00:00',14,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(52,'sms',0,'{"opening": [{"name": "lobby.seated", "facts": {"names": ["Eve", "Flo"], "host": "Eve", "url": "http://mia.test/t/7520210f8b3cab16/", "table": {"code": "JTVHK", "strikes": 1, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "likely_seconds": 30305.633376, "is_cut_short": false, "is_long": false, "invited": []}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 1, "house_rules": []}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 5, "seat_id": 12, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','You are in at JTVHK: Eve and Flo. 1 strike, 12 hours a turn. With these players, expect about 8 hours. Eve will begin the game. http://mia.test/t/7520210f8b3cab16/
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 1 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',3,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-51','2027-02-01 15:00:00',15,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(53,'sms',1,'{"opening": [{"name": "lobby.joined", "facts": {"name": "Flo", "seats": 2, "table": {"code": "JTVHK", "strikes": 1, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "likely_seconds": 30305.633376, "is_cut_short": false, "is_long": false, "invited": []}}}], "body": "nothing", "postscript": [], "table_id": 5, "seat_id": 11, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Flo sat down. That makes 2. With these players, expect about 8 hours. Reply BEGIN when everyone is here.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-52','2027-02-01 15:00:00',14,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(54,'sms',0,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 5, "seat_id": 11, "turn": 1, "step": "claim", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','The game is on. Your turn. You rolled 6-4. Reply 64, or any claim from 3-1 up, by Mon 10pm EST. Strikes (of 1): you 0, Flo 0.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 43200.0}','id-53','2027-02-01 15:00:00',14,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(55,'sms',1,'{"opening": [], "body": "news", "postscript": [], "table_id": 5, "seat_id": 12, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','The game is on. Eve opens, then you. Nothing to do yet: we will tell you when.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-54','2027-02-01 15:00:00',15,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(56,'sms',0,'{"opening": [], "body": "news", "postscript": [], "table_id": 5, "seat_id": 11, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','You claimed 2-1 (MiA!). Over to Flo.',1,'{"told_before": 2, "heard_before": 0, "seconds_left": 0}','id-55','2027-02-01 15:00:00',14,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(57,'sms',1,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 5, "seat_id": 12, "turn": 2, "step": "decide", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Eve claims 2-1 (MiA!). Your turn. Reply ROLL or CALL by Mon 10pm EST. ROLL means "I believe it". Strikes (of 1): you 0, Eve 0.',1,'{"told_before": 2, "heard_before": 0, "seconds_left": 43200.0}','id-56','2027-02-01 15:00:00',15,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(58,'sms',0,'{"opening": [], "body": "news", "postscript": [], "table_id": 5, "seat_id": 12, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Good call: Eve''s 2-1 (MiA!) was 6-4. Strike 1 for them. Eve is out. You win! The last liar standing. Reply REMATCH to go again. Every roll and every lie: http://mia.test/t/7520210f8b3cab16/',2,'{"told_before": 3, "heard_before": 0, "seconds_left": 0}','id-57','2027-02-01 15:00:00',15,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(59,'sms',1,'{"opening": [], "body": "news", "postscript": [], "table_id": 5, "seat_id": 11, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Caught: Flo called your 2-1 (MiA!) and found 6-4. Strike 1 for you. You are out. Flo wins! Reply REMATCH to go again. Every roll and every lie: http://mia.test/t/7520210f8b3cab16/',2,'{"told_before": 3, "heard_before": 0, "seconds_left": 0}','id-58','2027-02-01 15:00:00',14,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(60,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Jo"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Jo.
Reply PLAY to meet new people, PRACTICE to play a bot, NEW to host friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-59','2027-02-01 15:00:00',16,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(61,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Ida"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Ida.
Reply PLAY to meet new people, PRACTICE to play a bot, NEW to host friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-60','2027-02-01 15:00:00',17,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(62,'sms',0,'{"opening": [{"name": "invitations.to_forward", "facts": {"by_email": false, "inviter": "Ida", "code": "BZPRD", "url": "http://mia.test/t/ea14b895f29bffc8/"}}], "body": "nothing", "postscript": [], "table_id": 6, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": true, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Ida has a seat for you at MiA!, the dice game of lies. Send JOIN BZPRD and your name to +12025550100 or play@mia.example.com. http://mia.test/t/ea14b895f29bffc8/',2,'{}','id-61','2027-02-01 15:00:00',17,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(63,'sms',0,'{"opening": [{"name": "lobby.opened", "facts": {"url": "http://mia.test/t/ea14b895f29bffc8/", "by_email": false, "table": {"code": "BZPRD", "strikes": 5, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "invited": []}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 5, "house_rules": []}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 6, "seat_id": 13, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Your table is BZPRD: 5 strikes, 12 hours a turn.
Forward our other text to friends, or reply INVITE and their email addresses. Reply BOT to seat a bot, and BEGIN to start.
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 5 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',3,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-62','2027-02-01 15:00:00',17,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(64,'sms',0,'{"opening": [{"name": "lobby.seated", "facts": {"names": ["Ida", "Jo"], "host": "Ida", "url": "http://mia.test/t/ea14b895f29bffc8/", "table": {"code": "BZPRD", "strikes": 5, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "likely_seconds": 218319.546757, "is_cut_short": false, "is_long": false, "invited": []}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 5, "house_rules": []}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 6, "seat_id": 14, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','You are in at BZPRD: Ida and Jo. 5 strikes, 12 hours a turn. With these players, expect about 3 days. Ida will begin the game. http://mia.test/t/ea14b895f29bffc8/
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 5 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',3,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-63','2027-02-01 15:00:00',16,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(65,'sms',1,'{"opening": [{"name": "lobby.joined", "facts": {"name": "Jo", "seats": 2, "table": {"code": "BZPRD", "strikes": 5, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "likely_seconds": 218319.546757, "is_cut_short": false, "is_long": false, "invited": []}}}], "body": "nothing", "postscript": [], "table_id": 6, "seat_id": 13, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Jo sat down. That makes 2. With these players, expect about 3 days. Reply BEGIN when everyone is here.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-64','2027-02-01 15:00:00',17,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(66,'sms',0,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 6, "seat_id": 13, "turn": 1, "step": "claim", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','The game is on. Your turn. You rolled 5-4. Reply 54, or any claim from 3-1 up, by Mon 10pm EST. Strikes (of 5): you 0, Jo 0.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 43200.0}','id-65','2027-02-01 15:00:00',17,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(67,'sms',1,'{"opening": [], "body": "news", "postscript": [], "table_id": 6, "seat_id": 14, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','The game is on. Ida opens, then you. Nothing to do yet: we will tell you when.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-66','2027-02-01 15:00:00',16,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(68,'sms',0,'{"opening": [{"name": "preferences.zone", "facts": {"zone": "Asia/Tokyo", "now": {"name": "times.moment", "facts": {"day": "2027-02-02", "at": "00:00", "is_near": true, "zone": ""}}, "night": null, "weekends": false}}], "body": "nothing", "postscript": [], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','You are on Tokyo time, where it is Tue 12am.',1,'{}','id-67','2027-02-01 15:00:00',16,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(69,'sms',0,'{"opening": [{"name": "preferences.quiet", "facts": {"zone": "Asia/Tokyo", "is_guess": false, "night": [{"name": "times.clock", "facts": {"at": "22:00"}}, {"name": "times.clock", "facts": {"at": "07:00"}}], "weekends": false}}], "body": "nothing", "postscript": [], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Quiet 10pm to 7am, Tokyo time. No texts then, and your clock stops.',1,'{}','id-68','2027-02-01 15:00:00',16,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(70,'sms',0,'{"opening": [], "body": "news", "postscript": [], "table_id": 6, "seat_id": 13, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','You claimed 4-1. Over to Jo.',1,'{"told_before": 2, "heard_before": 0, "seconds_left": 0}','id-69','2027-02-01 17:00:00',17,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(71,'sms',1,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 6, "seat_id": 14, "turn": 2, "step": "decide", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','postponed','2027-02-01 22:00:00',0,'','',0,'{}','',NULL,16,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(72,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Ann"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Ann.
Reply PLAY to meet new people, PRACTICE to play a bot, NEW to host friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-70','2027-02-01 17:00:00',18,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(73,'email',0,'{"subject": {"name": "notices.question_subject", "facts": {}}, "body": {"name": "notices.did_you_send", "facts": {"summary": "NAME", "warning": ""}}, "topic": "confirm:47", "despite_opt_out": false, "despite_country": false, "trusts_links": false}',1,'','2027-02-01 17:00:00','accepted',NULL,1,'','Someone wrote to MiA! from this address and asked for: NAME

In a game of liars, we check. If that was you, reply YES to this email and it goes ahead. From then on, just reply to any email of ours and we will not need to ask.

If it was not you, do nothing, and nothing will happen.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/gcdlkvanbt2qiwq5zsgu/',0,'{}','id-71','2027-02-01 17:00:00',19,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(74,'email',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Bo"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "UTC", "by_text": false}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.

Your name is now Bo.

Reply PLAY to meet new people, PRACTICE to play a bot, NEW to host friends, or JOIN and a friend''s code. RULES explains.

We have assumed that you are on UTC time. If not, reply ZONE and your city, like ZONE Berlin. Is this a work mailbox? Reply QUIET WEEKENDS, and your clock stops for those.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/gcdlkvanbt2qiwq5zsgu/',0,'{}','id-72','2027-02-01 17:00:00',19,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(75,'sms',0,'{"opening": [{"name": "invitations.to_forward", "facts": {"by_email": false, "inviter": "Ann", "code": "GKXCR", "url": "http://mia.test/t/de85bdd31614df84/"}}], "body": "nothing", "postscript": [], "table_id": 7, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": true, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Ann has a seat for you at MiA!, the dice game of lies. Send JOIN GKXCR and your name to +12025550100 or play@mia.example.com. http://mia.test/t/de85bdd31614df84/',2,'{}','id-73','2027-02-01 17:00:00',18,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(76,'sms',0,'{"opening": [{"name": "lobby.opened", "facts": {"url": "http://mia.test/t/de85bdd31614df84/", "by_email": false, "table": {"code": "GKXCR", "strikes": 2, "turn_seconds": 43200.0, "house_rules": ["ties", "exact"], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "invited": []}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 2, "house_rules": ["ties", "exact"]}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 7, "seat_id": 15, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Your table is GKXCR: 2 strikes, 12 hours a turn, ties, exact.
Forward our other text to friends, or reply INVITE and their email addresses. Reply BOT to seat a bot, and BEGIN to start.
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 2 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
At this table: A claim may equal the last. A claim stands only if the dice match it exactly.
Dice stay secret unless called. When the game ends, every roll is published.',4,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-74','2027-02-01 17:00:00',18,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(77,'email',0,'{"opening": [{"name": "lobby.seated", "facts": {"names": ["Ann", "Bo"], "host": "Ann", "url": "http://mia.test/t/de85bdd31614df84/", "table": {"code": "GKXCR", "strikes": 2, "turn_seconds": 43200.0, "house_rules": ["ties", "exact"], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "likely_seconds": 58260.480435, "is_cut_short": false, "is_long": false, "invited": []}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 2, "house_rules": ["ties", "exact"]}}, {"name": "lobby.rolls_are_published", "facts": {}}, {"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": false}}], "table_id": 7, "seat_id": 16, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','You are in at GKXCR: Ann and Bo. 2 strikes, 12 hours a turn, ties, exact. With these players, expect about 16 hours. Ann will begin the game. http://mia.test/t/de85bdd31614df84/

1. Roll in secret, then claim more than the last claim, true or not.

2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 2 puts you out.

3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).

At this table: A claim may equal the last. A claim stands only if the dice match it exactly.

Dice stay secret unless called. When the game ends, every roll is published.

We have assumed that you are on New York time. If not, reply ZONE and your city, like ZONE Berlin. Is this a work mailbox? Reply QUIET WEEKENDS, and your clock stops for those.

-- 
MiA!: honest dice, dishonest players. To end these emails, reply with the word STOP.',0,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-76','2027-02-01 17:00:00',19,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(78,'sms',1,'{"opening": [{"name": "lobby.joined", "facts": {"name": "Bo", "seats": 2, "table": {"code": "GKXCR", "strikes": 2, "turn_seconds": 43200.0, "house_rules": ["ties", "exact"], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "likely_seconds": 58260.480435, "is_cut_short": false, "is_long": false, "invited": []}}}], "body": "nothing", "postscript": [], "table_id": 7, "seat_id": 15, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Bo sat down. That makes 2. With these players, expect about 16 hours. Reply BEGIN when everyone is here.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-75','2027-02-01 17:00:00',18,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(79,'sms',0,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 7, "seat_id": 15, "turn": 1, "step": "claim", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','The game is on. Your turn. You rolled 6-1. Reply 61, or any claim from 3-1 up, by Tue 12am EST. Strikes (of 2): you 0, Bo 0.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 43200.0}','id-77','2027-02-01 17:00:00',18,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(80,'email',1,'{"opening": [], "body": "news", "postscript": [], "table_id": 7, "seat_id": 16, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','The game is on. Ann opens, then you. Nothing to do yet: we will tell you when.

Strikes (of 2): you 0, Ann 0.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/gcdlkvanbt2qiwq5zsgu/',0,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-78','2027-02-01 17:00:00',19,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(81,'sms',0,'{"opening": [{"name": "talk.said", "facts": {}}], "body": "nothing", "postscript": [], "table_id": 7, "seat_id": 15, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Passed on.',1,'{"told_before": 2, "heard_before": 0, "seconds_left": 0}','id-79','2027-02-01 17:00:00',18,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(82,'email',1,'{"opening": [], "body": "remarks", "postscript": [], "table_id": 7, "seat_id": 16, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Ann says: "Trust me"

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/gcdlkvanbt2qiwq5zsgu/',0,'{"told_before": 2, "heard_before": 0, "seconds_left": 0}','id-80','2027-02-01 17:00:00',19,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(83,'sms',0,'{"opening": [], "body": "news", "postscript": [], "table_id": 7, "seat_id": 15, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','You claimed 5-2. Over to Bo.',1,'{"told_before": 2, "heard_before": 1, "seconds_left": 0}','id-81','2027-02-01 17:00:00',18,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(84,'email',1,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 7, "seat_id": 16, "turn": 2, "step": "decide", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Ann claims 5-2. Your turn. Reply ROLL or CALL by Tue 12am EST. ROLL means "I believe it".

Strikes (of 2): you 0, Ann 0.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/gcdlkvanbt2qiwq5zsgu/',0,'{"told_before": 2, "heard_before": 1, "seconds_left": 43200.0}','id-82','2027-02-01 17:00:00',19,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(85,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Cy"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Cy.
Reply PLAY to meet new people, PRACTICE to play a bot, NEW to host friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-83','2027-02-01 17:00:00',20,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(86,'email',0,'{"subject": {"name": "notices.question_subject", "facts": {}}, "body": {"name": "notices.did_you_send", "facts": {"summary": "NAME", "warning": ""}}, "topic": "confirm:55", "despite_opt_out": false, "despite_country": false, "trusts_links": false}',1,'','2027-02-01 17:00:00','accepted',NULL,1,'','Someone wrote to MiA! from this address and asked for: NAME

In a game of liars, we check. If that was you, reply YES to this email and it goes ahead. From then on, just reply to any email of ours and we will not need to ask.

If it was not you, do nothing, and nothing will happen.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/whzx6ekxaqvqbekhhaok/',0,'{}','id-84','2027-02-01 17:00:00',21,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(87,'email',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Dee"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "UTC", "by_text": false}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.

Your name is now Dee.

Reply PLAY to meet new people, PRACTICE to play a bot, NEW to host friends, or JOIN and a friend''s code. RULES explains.

We have assumed that you are on UTC time. If not, reply ZONE and your city, like ZONE Berlin. Is this a work mailbox? Reply QUIET WEEKENDS, and your clock stops for those.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/whzx6ekxaqvqbekhhaok/',0,'{}','id-85','2027-02-01 17:00:00',21,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(88,'sms',0,'{"opening": [{"name": "invitations.to_forward", "facts": {"by_email": false, "inviter": "Cy", "code": "RSCNT", "url": "http://mia.test/t/110f9a12e26dba20/"}}], "body": "nothing", "postscript": [], "table_id": 8, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": true, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Cy has a seat for you at MiA!, the dice game of lies. Send JOIN RSCNT and your name to +12025550100 or play@mia.example.com. http://mia.test/t/110f9a12e26dba20/',1,'{}','id-86','2027-02-01 17:00:00',20,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(89,'sms',0,'{"opening": [{"name": "lobby.opened", "facts": {"url": "http://mia.test/t/110f9a12e26dba20/", "by_email": false, "table": {"code": "RSCNT", "strikes": 2, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "invited": []}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 2, "house_rules": []}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 8, "seat_id": 17, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Your table is RSCNT: 2 strikes, 12 hours a turn.
Forward our other text to friends, or reply INVITE and their email addresses. Reply BOT to seat a bot, and BEGIN to start.
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 2 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',3,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-87','2027-02-01 17:00:00',20,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(90,'email',0,'{"opening": [{"name": "lobby.seated", "facts": {"names": ["Cy", "Dee"], "host": "Cy", "url": "http://mia.test/t/110f9a12e26dba20/", "table": {"code": "RSCNT", "strikes": 2, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "likely_seconds": 58260.480435, "is_cut_short": false, "is_long": false, "invited": []}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 2, "house_rules": []}}, {"name": "lobby.rolls_are_published", "facts": {}}, {"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": false}}], "table_id": 8, "seat_id": 18, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','You are in at RSCNT: Cy and Dee. 2 strikes, 12 hours a turn. With these players, expect about 16 hours. Cy will begin the game. http://mia.test/t/110f9a12e26dba20/

1. Roll in secret, then claim more than the last claim, true or not.

2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 2 puts you out.

3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).

Dice stay secret unless called. When the game ends, every roll is published.

We have assumed that you are on New York time. If not, reply ZONE and your city, like ZONE Berlin. Is this a work mailbox? Reply QUIET WEEKENDS, and your clock stops for those.

-- 
MiA!: honest dice, dishonest players. To end these emails, reply with the word STOP.',0,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-89','2027-02-01 17:00:00',21,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(91,'sms',1,'{"opening": [{"name": "lobby.joined", "facts": {"name": "Dee", "seats": 2, "table": {"code": "RSCNT", "strikes": 2, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "likely_seconds": 58260.480435, "is_cut_short": false, "is_long": false, "invited": []}}}], "body": "nothing", "postscript": [], "table_id": 8, "seat_id": 17, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Dee sat down. That makes 2. With these players, expect about 16 hours. Reply BEGIN when everyone is here.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-88','2027-02-01 17:00:00',20,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(92,'sms',0,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 8, "seat_id": 17, "turn": 1, "step": "claim", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','The game is on. Your turn. You rolled 6-2. Reply 62, or any claim from 3-1 up, by Tue 12am EST. Strikes (of 2): you 0, Dee 0.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 43200.0}','id-90','2027-02-01 17:00:00',20,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(93,'email',1,'{"opening": [], "body": "news", "postscript": [], "table_id": 8, "seat_id": 18, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','The game is on. Cy opens, then you. Nothing to do yet: we will tell you when.

Strikes (of 2): you 0, Cy 0.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/whzx6ekxaqvqbekhhaok/',0,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-91','2027-02-01 17:00:00',21,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(94,'sms',0,'{"opening": [], "body": "news", "postscript": [], "table_id": 8, "seat_id": 17, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','You claimed 3-1. Over to Dee.',1,'{"told_before": 2, "heard_before": 0, "seconds_left": 0}','id-92','2027-02-01 17:00:00',20,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(95,'email',1,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 8, "seat_id": 18, "turn": 2, "step": "decide", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Cy claims 3-1. Your turn. Reply ROLL or CALL by Tue 12am EST. ROLL means "I believe it".

Strikes (of 2): you 0, Cy 0.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/whzx6ekxaqvqbekhhaok/',0,'{"told_before": 2, "heard_before": 0, "seconds_left": 43200.0}','id-93','2027-02-01 17:00:00',21,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(96,'email',0,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 8, "seat_id": 18, "turn": 2, "step": "claim", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Cy claims 3-1. Your turn. Reply with a claim by Tue 12am EST, true or not. The lowest is 3-2: for that, reply 32.

Strikes (of 2): you 0, Cy 0.

Your dice are below, far enough down to stay out of inbox previews and away from anyone reading over your shoulder. The other players see them only if somebody calls, or once the game is over.

You rolled 3-2. To tell the truth, reply 32.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/whzx6ekxaqvqbekhhaok/',0,'{"told_before": 3, "heard_before": 0, "seconds_left": 43200.0}','id-94','2027-02-01 17:00:00',21,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(97,'email',0,'{"subject": {"name": "notices.question_subject", "facts": {}}, "body": {"name": "notices.did_you_send", "facts": {"summary": "NAME", "warning": ""}}, "topic": "confirm:62", "despite_opt_out": false, "despite_country": false, "trusts_links": false}',1,'','2027-02-01 17:00:00','accepted',NULL,1,'','Someone wrote to MiA! from this address and asked for: NAME

In a game of liars, we check. If that was you, reply YES to this email and it goes ahead. From then on, just reply to any email of ours and we will not need to ask.

If it was not you, do nothing, and nothing will happen.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/6na6q2ssdcthpeylzxjf/',0,'{}','id-95','2027-02-01 17:00:00',22,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(98,'email',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Mo"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "UTC", "by_text": false}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.

Your name is now Mo.

Reply PLAY to meet new people, PRACTICE to play a bot, NEW to host friends, or JOIN and a friend''s code. RULES explains.

We have assumed that you are on UTC time. If not, reply ZONE and your city, like ZONE Berlin. Is this a work mailbox? Reply QUIET WEEKENDS, and your clock stops for those.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/6na6q2ssdcthpeylzxjf/',0,'{}','id-96','2027-02-01 17:00:00',22,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(99,'email',0,'{"opening": [{"name": "lobby.opened", "facts": {"url": "http://mia.test/t/a2f0013a96473857/", "by_email": true, "table": {"code": "FPBGD", "strikes": 2, "turn_seconds": 43200.0, "house_rules": ["autoplay"], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "invited": []}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 2, "house_rules": ["autoplay"]}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 9, "seat_id": 19, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Your table is FPBGD: 2 strikes, 12 hours a turn, autoplay.

Our other email is an invitation to forward. Or reply INVITE and your friends'' addresses, and we will ask them. Anyone who sends JOIN FPBGD to +12025550100 or play@mia.example.com gets a seat. http://mia.test/t/a2f0013a96473857/

Keep this email to yourself, since a reply to it speaks for you. Reply BOT to seat a bot, and BEGIN to start.

1. Roll in secret, then claim more than the last claim, true or not.

2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 2 puts you out.

3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).

At this table: A bot plays a turn that runs out.

Dice stay secret unless called. When the game ends, every roll is published.

-- 
MiA!: honest dice, dishonest players. To end these emails, reply with the word STOP.',0,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-97','2027-02-01 17:00:00',22,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(100,'email',0,'{"opening": [{"name": "invitations.to_forward", "facts": {"by_email": true, "inviter": "Mo", "code": "FPBGD", "url": "http://mia.test/t/a2f0013a96473857/"}}], "body": "nothing", "postscript": [], "table_id": 9, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": true, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Mo has a seat for you at MiA!, the dice game of lies. It is played by email or text, a turn at a time, and there is nothing to install.

To sit down, send JOIN FPBGD to +12025550100 or play@mia.example.com.

-- 
MiA!: honest dice, dishonest players. To end these emails, reply with the word STOP.',0,'{}','id-98','2027-02-01 17:00:00',22,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(101,'sms',0,'{"opening": [{"name": "lobby.seated", "facts": {"names": ["Mo", "Flo"], "host": "Mo", "url": "http://mia.test/t/a2f0013a96473857/", "table": {"code": "FPBGD", "strikes": 2, "turn_seconds": 43200.0, "house_rules": ["autoplay"], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "likely_seconds": 60105.717264, "is_cut_short": false, "is_long": false, "invited": []}}}], "body": "nothing", "postscript": [{"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 9, "seat_id": 20, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','You are in at FPBGD: Mo and Flo. 2 strikes, 12 hours a turn, autoplay. With these players, expect about 17 hours. Mo will begin the game. http://mia.test/t/a2f0013a96473857/
Dice stay secret unless called. When the game ends, every roll is published.',2,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-99','2027-02-01 17:00:00',15,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(102,'email',1,'{"opening": [{"name": "lobby.joined", "facts": {"name": "Flo", "seats": 2, "table": {"code": "FPBGD", "strikes": 2, "turn_seconds": 43200.0, "house_rules": ["autoplay"], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "likely_seconds": 60105.717264, "is_cut_short": false, "is_long": false, "invited": []}}}], "body": "nothing", "postscript": [], "table_id": 9, "seat_id": 19, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Flo sat down. That makes 2. With these players, expect about 17 hours. Reply BEGIN when everyone is here.

-- 
MiA!: honest dice, dishonest players. To end these emails, reply with the word STOP.',0,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-100','2027-02-01 17:00:00',22,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(103,'email',0,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 9, "seat_id": 19, "turn": 1, "step": "claim", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','The game is on. Your turn. Reply with a claim by Tue 5am UTC, true or not. The lowest is 3-1: for that, reply 31.

Strikes (of 2): you 0, Flo 0.

Your dice are below, far enough down to stay out of inbox previews and away from anyone reading over your shoulder. The other players see them only if somebody calls, or once the game is over.

You rolled 5-2. To tell the truth, reply 52.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/6na6q2ssdcthpeylzxjf/',0,'{"told_before": 0, "heard_before": 0, "seconds_left": 43200.0}','id-102','2027-02-01 17:00:00',22,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(104,'sms',1,'{"opening": [], "body": "news", "postscript": [], "table_id": 9, "seat_id": 20, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','The game is on. Mo opens, then you. Nothing to do yet: we will tell you when.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-101','2027-02-01 17:00:00',15,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(105,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Gus"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Gus.
Reply PLAY to meet new people, PRACTICE to play a bot, NEW to host friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-103','2027-02-01 17:00:00',23,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(106,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Hal"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Hal.
Reply PLAY to meet new people, PRACTICE to play a bot, NEW to host friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-104','2027-02-01 17:00:00',24,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(107,'sms',0,'{"opening": [{"name": "invitations.to_forward", "facts": {"by_email": false, "inviter": "Gus", "code": "FBSHN", "url": "http://mia.test/t/73a77d0ebe16c11f/"}}], "body": "nothing", "postscript": [], "table_id": 10, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": true, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Gus has a seat for you at MiA!, the dice game of lies. Send JOIN FBSHN and your name to +12025550100 or play@mia.example.com. http://mia.test/t/73a77d0ebe16c11f/',2,'{}','id-105','2027-02-01 17:00:00',23,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(108,'sms',0,'{"opening": [{"name": "lobby.opened", "facts": {"url": "http://mia.test/t/73a77d0ebe16c11f/", "by_email": false, "table": {"code": "FBSHN", "strikes": 5, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "invited": []}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 5, "house_rules": []}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 10, "seat_id": 21, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Your table is FBSHN: 5 strikes, 12 hours a turn.
Forward our other text to friends, or reply INVITE and their email addresses. Reply BOT to seat a bot, and BEGIN to start.
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 5 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',3,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-106','2027-02-01 17:00:00',23,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(109,'sms',0,'{"opening": [{"name": "lobby.seated", "facts": {"names": ["Gus", "Hal"], "host": "Gus", "url": "http://mia.test/t/73a77d0ebe16c11f/", "table": {"code": "FBSHN", "strikes": 5, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "likely_seconds": 217749.817989, "is_cut_short": false, "is_long": false, "invited": []}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 5, "house_rules": []}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 10, "seat_id": 22, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','You are in at FBSHN: Gus and Hal. 5 strikes, 12 hours a turn. With these players, expect about 3 days. Gus will begin the game. http://mia.test/t/73a77d0ebe16c11f/
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 5 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',3,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-107','2027-02-01 17:00:00',24,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(110,'sms',1,'{"opening": [{"name": "lobby.joined", "facts": {"name": "Hal", "seats": 2, "table": {"code": "FBSHN", "strikes": 5, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "likely_seconds": 217749.817989, "is_cut_short": false, "is_long": false, "invited": []}}}], "body": "nothing", "postscript": [], "table_id": 10, "seat_id": 21, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Hal sat down. That makes 2. With these players, expect about 3 days. Reply BEGIN when everyone is here.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-108','2027-02-01 17:00:00',23,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(111,'sms',0,'{"opening": [{"name": "practice.begun", "facts": {"bot": "Tally", "level": "steady"}}], "body": "prompt", "postscript": [], "table_id": 11, "seat_id": 23, "turn": 1, "step": "claim", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Practice against Tally (steady). Stuck? Send HINT.
Your turn. You rolled 5-3. Reply 53, or any claim from 3-1 up. Strikes (of 5): you 0, Tally 0.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0.0}','id-109','2027-02-01 17:00:00',14,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(112,'sms',0,'{"opening": [{"name": "accounts.link", "facts": {"link": "http://mia.test/in/oe3hhj7ryfrocg6c2rbn", "minutes": 30}}], "body": "nothing", "postscript": [], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Your key to MiA! on the web. It works once, for 30 minutes. Share it with nobody: http://mia.test/in/oe3hhj7ryfrocg6c2rbn',1,'{}','id-110','2027-02-01 17:00:00',18,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(113,'email',0,'{"subject": {"name": "notices.question_subject", "facts": {}}, "body": {"name": "notices.did_you_send", "facts": {"summary": "NEW", "warning": ""}}, "topic": "confirm:73", "despite_opt_out": false, "despite_country": false, "trusts_links": false}',1,'','2027-02-01 17:00:00','accepted',NULL,1,'','Someone wrote to MiA! from this address and asked for: NEW

In a game of liars, we check. If that was you, reply YES to this email and it goes ahead. From then on, just reply to any email of ours and we will not need to ask.

If it was not you, do nothing, and nothing will happen.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/kwv5ztuzsyhovg6v3ttj/',0,'{}','id-111','2027-02-01 17:00:00',25,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(114,'email',0,'{"subject": {"name": "waitlist.confirm_subject", "facts": {}}, "body": {"name": "waitlist.confirm", "facts": {"link": "http://mia.test/confirm/nwz6zyejkrsna7vpqg7l/", "days": 7, "returning": false, "to_sign_in": false}}, "topic": "waitlist", "despite_opt_out": false, "despite_country": false, "trusts_links": false}',1,'','2027-02-01 17:00:00','accepted',NULL,1,'','Someone claims that this address wants to play MiA!, the dice game of lies. Naturally, we want proof.

If it was you, reply YES, or open this link and press the button: http://mia.test/confirm/nwz6zyejkrsna7vpqg7l/

The link is good for 7 days. If it was not you, do nothing, and you will not be signed up.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/kkwndgkqfxdxzdtbnvzs/',0,'{}','id-112','2027-02-01 17:00:00',26,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(115,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Kit"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Kit.
Reply PLAY to meet new people, PRACTICE to play a bot, NEW to host friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-113','2027-02-01 17:00:00',27,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(116,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Lu"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Lu.
Reply PLAY to meet new people, PRACTICE to play a bot, NEW to host friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-114','2027-02-01 17:00:00',28,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(117,'sms',0,'{"opening": [{"name": "invitations.to_forward", "facts": {"by_email": false, "inviter": "Kit", "code": "TKDJV", "url": "http://mia.test/t/2fac27c1b3f45f58/"}}], "body": "nothing", "postscript": [], "table_id": 12, "seat_id": null, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": true, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Kit has a seat for you at MiA!, the dice game of lies. Send JOIN TKDJV and your name to +12025550100 or play@mia.example.com. http://mia.test/t/2fac27c1b3f45f58/',2,'{}','id-115','2027-02-01 17:00:00',27,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(118,'sms',0,'{"opening": [{"name": "lobby.opened", "facts": {"url": "http://mia.test/t/2fac27c1b3f45f58/", "by_email": false, "table": {"code": "TKDJV", "strikes": 2, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "invited": []}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 2, "house_rules": []}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 12, "seat_id": 25, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Your table is TKDJV: 2 strikes, 12 hours a turn.
Forward our other text to friends, or reply INVITE and their email addresses. Reply BOT to seat a bot, and BEGIN to start.
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 2 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',3,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-116','2027-02-01 17:00:00',27,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(119,'sms',0,'{"opening": [{"name": "lobby.seated", "facts": {"names": ["Kit", "Lu"], "host": "Kit", "url": "http://mia.test/t/2fac27c1b3f45f58/", "table": {"code": "TKDJV", "strikes": 2, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "likely_seconds": 58260.480435, "is_cut_short": false, "is_long": false, "invited": []}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 2, "house_rules": []}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 12, "seat_id": 26, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','You are in at TKDJV: Kit and Lu. 2 strikes, 12 hours a turn. With these players, expect about 16 hours. Kit will begin the game. http://mia.test/t/2fac27c1b3f45f58/
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 2 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',3,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-117','2027-02-01 17:00:00',28,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(120,'sms',1,'{"opening": [{"name": "lobby.joined", "facts": {"name": "Lu", "seats": 2, "table": {"code": "TKDJV", "strikes": 2, "turn_seconds": 43200.0, "house_rules": [], "ends_after_seconds": null, "ends_on": null, "ends_time": null, "likely_seconds": 58260.480435, "is_cut_short": false, "is_long": false, "invited": []}}}], "body": "nothing", "postscript": [], "table_id": 12, "seat_id": 25, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Lu sat down. That makes 2. With these players, expect about 16 hours. Reply BEGIN when everyone is here.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-118','2027-02-01 17:00:00',27,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(121,'sms',0,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 12, "seat_id": 25, "turn": 1, "step": "claim", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','The game is on. Your turn. You rolled 6-6. Reply 66, or any claim from 3-1 up, by Tue 12am EST. Strikes (of 2): you 0, Lu 0.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 43200.0}','id-119','2027-02-01 17:00:00',27,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(122,'sms',1,'{"opening": [], "body": "news", "postscript": [], "table_id": 12, "seat_id": 26, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','The game is on. Kit opens, then you. Nothing to do yet: we will tell you when.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-120','2027-02-01 17:00:00',28,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(123,'email',0,'{"subject": {"name": "waitlist.confirm_subject", "facts": {}}, "body": {"name": "waitlist.confirm", "facts": {"link": "http://mia.test/confirm/o63fgj7j2odnwoybfkmo/", "days": 7, "returning": false, "to_sign_in": false}}, "topic": "waitlist", "despite_opt_out": false, "despite_country": false, "trusts_links": false}',1,'','2027-02-01 17:00:00','ready',NULL,0,'','',0,'{}','',NULL,29,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(124,'sms',0,'{"opening": [], "body": "news", "postscript": [], "table_id": 12, "seat_id": 25, "turn": null, "step": "", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','ready',NULL,0,'','',0,'{}','',NULL,27,0,0,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(125,'sms',1,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 12, "seat_id": 26, "turn": 2, "step": "decide", "tried": [], "is_plain": false, "failed_on_our_side": false, "question_id": null, "is_for_forwarding": false, "shows_code": false, "language": "", "author_id": null}',0,'','2027-02-01 17:00:00','ready',NULL,0,'','',0,'{}','',NULL,28,0,0,0,0);
CREATE TABLE "notifications_replytoken" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "token" varchar(20) NOT NULL UNIQUE, "topic" varchar(64) NOT NULL, "turn" integer unsigned NULL CHECK ("turn" >= 0), "contact_id" bigint NOT NULL REFERENCES "notifications_contact" ("id") DEFERRABLE INITIALLY DEFERRED, "may_be_forwarded" bool NOT NULL, "other_turns" text NULL CHECK ((JSON_VALID("other_turns") OR "other_turns" IS NULL)));
INSERT INTO "notifications_replytoken" VALUES(1,'g2bgdfpldg4l66246j4f','league:1',NULL,6,0,NULL);
INSERT INTO "notifications_replytoken" VALUES(2,'kpcospptlu4felqiqtfk','confirm:47',NULL,19,0,NULL);
INSERT INTO "notifications_replytoken" VALUES(3,'fjb33l5hwsgg6i6g3rir','',NULL,19,0,NULL);
INSERT INTO "notifications_replytoken" VALUES(4,'s6365eqpnhtcnhgmbu64','table:7',NULL,19,1,NULL);
INSERT INTO "notifications_replytoken" VALUES(5,'myt4cklul2fj5ugymjhb','table:7',NULL,19,0,NULL);
INSERT INTO "notifications_replytoken" VALUES(6,'hmibf2hfeobcttfr272d','table:7',NULL,19,0,NULL);
INSERT INTO "notifications_replytoken" VALUES(7,'oftf5nw3ua45wfskj25l','table:7',2,19,0,NULL);
INSERT INTO "notifications_replytoken" VALUES(8,'meprxacx4zp5usiazul3','confirm:55',NULL,21,0,NULL);
INSERT INTO "notifications_replytoken" VALUES(9,'hprium673vf2kpcvgeqh','',NULL,21,0,NULL);
INSERT INTO "notifications_replytoken" VALUES(10,'d5767swrpu5kvmy2cyxp','table:8',NULL,21,1,NULL);
INSERT INTO "notifications_replytoken" VALUES(11,'enllinpzk3cqdamxeahi','table:8',NULL,21,0,NULL);
INSERT INTO "notifications_replytoken" VALUES(12,'rhvvmc2tabxeksnydvmn','table:8',2,21,0,NULL);
INSERT INTO "notifications_replytoken" VALUES(13,'n7l2zoep5petcuruke6u','table:8',2,21,0,NULL);
INSERT INTO "notifications_replytoken" VALUES(14,'s7wpge3mghbzdcxf5nkk','confirm:62',NULL,22,0,NULL);
INSERT INTO "notifications_replytoken" VALUES(15,'jrevhj57hvv2wywixpfa','',NULL,22,0,NULL);
INSERT INTO "notifications_replytoken" VALUES(16,'b65maa4wvl2f4i2emwqc','table:9',NULL,22,1,NULL);
INSERT INTO "notifications_replytoken" VALUES(17,'wya44ltcsx7pj6xsbepf','table:9',NULL,22,1,NULL);
INSERT INTO "notifications_replytoken" VALUES(18,'2s5x4ep2ga3qdi6co63d','table:9',1,22,0,NULL);
INSERT INTO "notifications_replytoken" VALUES(19,'675x75svsg5zodtdn5ls','confirm:73',NULL,25,0,NULL);
INSERT INTO "notifications_replytoken" VALUES(20,'lq5el2zxmitz76uzkwz3','waitlist',NULL,26,0,NULL);
CREATE TABLE "notifications_sendingpace" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "channel" varchar(8) NOT NULL UNIQUE, "next_slot" datetime NOT NULL);
CREATE TABLE "notifications_skippedtime" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "span" bigint NOT NULL);
CREATE TABLE "practice_practicegame" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "level" varchar(16) NOT NULL, "seed" varchar(64) NOT NULL, "events" text NOT NULL CHECK ((JSON_VALID("events") OR "events" IS NULL)), "between_rounds" bool NOT NULL, "coached" bool NOT NULL, "played_at" datetime NOT NULL);
INSERT INTO "practice_practicegame" VALUES(1,'steady','seed-11','[{"kind": "opened", "seat": 0}, {"kind": "rolled", "seat": 0, "dice": "4-4"}]',1,0,'2027-02-01 17:00:00');
CREATE TABLE "ratings_assistedseat" ("seat_id" bigint NOT NULL PRIMARY KEY REFERENCES "games_seat" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "ratings_ratedgame" ("table_id" bigint NOT NULL PRIMARY KEY REFERENCES "games_table" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "ratings_rating" ("player_id" bigint NOT NULL PRIMARY KEY REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED, "mu" real NOT NULL, "sigma" real NOT NULL, "games" integer unsigned NOT NULL CHECK ("games" >= 0), "wins" integer unsigned NOT NULL CHECK ("wins" >= 0), "slug" varchar(32) NULL UNIQUE);
CREATE TABLE "simulator_device" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "channel" varchar(8) NOT NULL, "address" varchar(254) NOT NULL, "owner" varchar(16) NOT NULL, CONSTRAINT "one_device_an_address" UNIQUE ("address", "channel"));
CREATE TABLE "simulator_message" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "typed" bool NOT NULL, "at" datetime NOT NULL, "text" text NOT NULL, "subject" text NOT NULL, "html" text NOT NULL, "reply_to" varchar(254) NOT NULL, "headers" text NOT NULL CHECK ((JSON_VALID("headers") OR "headers" IS NULL)), "device_id" bigint NOT NULL REFERENCES "simulator_device" ("id") DEFERRABLE INITIALLY DEFERRED, "buttons" text DEFAULT '[]' NOT NULL CHECK ((JSON_VALID("buttons") OR "buttons" IS NULL)), "is_knock" bool DEFAULT 0 NOT NULL);
CREATE TABLE "support_note" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "is_answer" bool NOT NULL, "words" text NOT NULL, "at" datetime NOT NULL, "thread_id" bigint NOT NULL REFERENCES "support_thread" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "support_thread" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "waiting_since" datetime NULL, "contact_id" bigint NOT NULL UNIQUE REFERENCES "notifications_contact" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "waitlist_announcement" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "audience" varchar(8) NOT NULL, "subject" varchar(150) NOT NULL, "text" text NOT NULL, "digest" varchar(64) NOT NULL, "is_invitation" bool NOT NULL, "status" varchar(8) NOT NULL, "started_at" datetime NULL, "expected" integer unsigned NOT NULL CHECK ("expected" >= 0), "fed" integer unsigned NOT NULL CHECK ("fed" >= 0), "cursor" bigint unsigned NOT NULL CHECK ("cursor" >= 0), "last_contact" bigint unsigned NOT NULL CHECK ("last_contact" >= 0));
INSERT INTO "waitlist_announcement" VALUES(1,'players','News','The doors are open.','6c11882e5df7bb0a811d9d6f4340cb5b9a7c2d053382513911aaaf97706511a9',0,'feeding','2027-02-01 17:00:00',3,0,0,29);
CREATE TABLE "waitlist_copy" ("message_id" bigint NOT NULL PRIMARY KEY REFERENCES "notifications_outboundmessage" ("id") DEFERRABLE INITIALLY DEFERRED, "announcement_id" bigint NOT NULL REFERENCES "waitlist_announcement" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "waitlist_entry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(20) NOT NULL UNIQUE, "signed_up_at" datetime NOT NULL, "link_sent_at" datetime NOT NULL, "confirmed_at" datetime NULL, "invited_at" datetime NULL, "contact_id" bigint NOT NULL UNIQUE REFERENCES "notifications_contact" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "only_the_confirmed_are_invited" CHECK (("invited_at" IS NULL OR "confirmed_at" IS NOT NULL)));
INSERT INTO "waitlist_entry" VALUES(1,'nwz6zyejkrsna7vpqg7l','2027-02-01 17:00:00','2027-02-01 17:00:00',NULL,NULL,26);
INSERT INTO "waitlist_entry" VALUES(2,'o63fgj7j2odnwoybfkmo','2027-02-01 17:00:00','2027-02-01 17:00:00',NULL,NULL,29);
CREATE TABLE "waitlist_importmark" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "fingerprint" varchar(64) NOT NULL UNIQUE, "address" varchar(254) NOT NULL, "source" varchar(100) NOT NULL);
CREATE TABLE "whatsapp_chat" ("contact_id" bigint NOT NULL PRIMARY KEY REFERENCES "notifications_contact" ("id") DEFERRABLE INITIALLY DEFERRED, "written_as" varchar(254) NOT NULL, "user_id" varchar(254) NOT NULL, "opened_at" datetime NULL);
INSERT INTO "whatsapp_chat" VALUES(8,'+12125550106','','2027-02-01 15:00:00');
CREATE TABLE "whatsapp_template" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(16) NOT NULL, "language" varchar(8) NOT NULL, "sid" varchar(34) NOT NULL UNIQUE, "is_usable" bool NOT NULL);
CREATE INDEX "notifications_allowance_renews_at_d164da5a" ON "notifications_allowance" ("renews_at");
CREATE INDEX "notifications_alias_contact_id_9c020477" ON "notifications_alias" ("contact_id");
CREATE UNIQUE INDEX "games_player_muted_from_player_id_to_player_id_b70f11b9_uniq" ON "games_player_muted" ("from_player_id", "to_player_id");
CREATE INDEX "games_player_muted_from_player_id_e919209b" ON "games_player_muted" ("from_player_id");
CREATE INDEX "games_player_muted_to_player_id_fb2946db" ON "games_player_muted" ("to_player_id");
CREATE INDEX "games_playercontact_player_id_338eca1f" ON "games_playercontact" ("player_id");
CREATE INDEX "games_remark_speaker_id_3d021026" ON "games_remark" ("speaker_id");
CREATE INDEX "games_submission_at_64aeb63c" ON "games_submission" ("at");
CREATE INDEX "accounts_secondseat_player_id_049e7a48" ON "accounts_secondseat" ("player_id");
CREATE INDEX "accounts_signinlink_expires_at_9760952b" ON "accounts_signinlink" ("expires_at");
CREATE INDEX "accounts_signinlink_sent_to_id_50ce6914" ON "accounts_signinlink" ("sent_to_id");
CREATE INDEX "accounts_knownas_table_id_22787b6a" ON "accounts_knownas" ("table_id");
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_user_groups_user_id_group_id_94350c0c_uniq" ON "auth_user_groups" ("user_id", "group_id");
CREATE INDEX "auth_user_groups_user_id_6a12ed8b" ON "auth_user_groups" ("user_id");
CREATE INDEX "auth_user_groups_group_id_97559544" ON "auth_user_groups" ("group_id");
CREATE UNIQUE INDEX "auth_user_user_permissions_user_id_permission_id_14a6b632_uniq" ON "auth_user_user_permissions" ("user_id", "permission_id");
CREATE INDEX "auth_user_user_permissions_user_id_a95ead1b" ON "auth_user_user_permissions" ("user_id");
CREATE INDEX "auth_user_user_permissions_permission_id_1fbb5f2c" ON "auth_user_user_permissions" ("permission_id");
CREATE INDEX "django_admin_log_content_type_id_c4bce8eb" ON "django_admin_log" ("content_type_id");
CREATE INDEX "django_admin_log_user_id_c564eba6" ON "django_admin_log" ("user_id");
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE INDEX "notifications_replytoken_contact_id_9f1e1a53" ON "notifications_replytoken" ("contact_id");
CREATE INDEX "games_invitation_contact_id_228bf214" ON "games_invitation" ("contact_id");
CREATE INDEX "games_invitation_inviter_id_d01343f7" ON "games_invitation" ("inviter_id");
CREATE INDEX "games_timer_due_at_53c8d476" ON "games_timer" ("due_at");
CREATE INDEX "games_question_asked_at_06907abc" ON "games_question" ("asked_at");
CREATE INDEX "games_question_seat_id_cef750d6" ON "games_question" ("seat_id");
CREATE INDEX "seats_by_player" ON "games_seat" ("player_id", "active");
CREATE INDEX "games_seatrequest_expires_at_ec24ce7b" ON "games_seatrequest" ("expires_at");
CREATE INDEX "games_seatrequest_contact_id_c474b03f" ON "games_seatrequest" ("contact_id");
CREATE INDEX "games_seatrequest_lost_id_3fe65b0b" ON "games_seatrequest" ("lost_id");
CREATE INDEX "games_seatrequest_witness_id_ba2bd560" ON "games_seatrequest" ("witness_id");
CREATE INDEX "games_watcher_player_id_6ad74d88" ON "games_watcher" ("player_id");
CREATE UNIQUE INDEX "one_open_table_a_code" ON "games_table" ("code") WHERE "finished_at" IS NULL;
CREATE INDEX "games_table_host_id_24f1d9b9" ON "games_table" ("host_id");
CREATE INDEX "tables_due" ON "games_table" ("due_at") WHERE "due_at" IS NOT NULL;
CREATE INDEX "games_block_fingerprint_ddf75724" ON "games_block" ("fingerprint");
CREATE INDEX "games_block_blocked_id_ccc62f26" ON "games_block" ("blocked_id");
CREATE INDEX "games_formerplayer_left_at_416f8dcf" ON "games_formerplayer" ("left_at");
CREATE INDEX "games_formeraddress_fingerprint_5526b5ef" ON "games_formeraddress" ("fingerprint");
CREATE INDEX "games_formeraddress_successor_id_fdbd6c55" ON "games_formeraddress" ("successor_id");
CREATE INDEX "games_formeraddress_former_id_baa4946b" ON "games_formeraddress" ("former_id");
CREATE INDEX "games_formerseat_former_id_08ffdbf1" ON "games_formerseat" ("former_id");
CREATE INDEX "games_formerseat_table_id_9df3e835" ON "games_formerseat" ("table_id");
CREATE INDEX "games_player_preferred_contact_id_51fcf346" ON "games_player" ("preferred_contact_id");
CREATE INDEX "leagues_fixture_round_id_693bc1b6" ON "leagues_fixture" ("round_id");
CREATE INDEX "leagues_league_next_round_at_e26b0b30" ON "leagues_league" ("next_round_at");
CREATE INDEX "leagues_league_organiser_id_7056a262" ON "leagues_league" ("organiser_id");
CREATE INDEX "leagues_entry_fixture_id_d87e529a" ON "leagues_entry" ("fixture_id");
CREATE INDEX "leagues_entry_member_id_d4ca64e6" ON "leagues_entry" ("member_id");
CREATE INDEX "leagues_entry_round_id_0df98c52" ON "leagues_entry" ("round_id");
CREATE INDEX "leagues_invitation_contact_id_ba23999e" ON "leagues_invitation" ("contact_id");
CREATE INDEX "leagues_member_player_id_9286b873" ON "leagues_member" ("player_id");
CREATE INDEX "leagues_season_champion_id_a6037e02" ON "leagues_season" ("champion_id");
CREATE INDEX "leagues_round_ended_at_91ad43ca" ON "leagues_round" ("ended_at");
CREATE INDEX "matchmaking_wait_since_76341c04" ON "matchmaking_wait" ("since");
CREATE INDEX "matchmaking_wait_ready_at_a8ae00fb" ON "matchmaking_wait" ("ready_at");
CREATE UNIQUE INDEX "moderation_ban_players_ban_id_player_id_5918c11f_uniq" ON "moderation_ban_players" ("ban_id", "player_id");
CREATE INDEX "moderation_ban_players_ban_id_99207576" ON "moderation_ban_players" ("ban_id");
CREATE INDEX "moderation_ban_players_player_id_00b6fd0d" ON "moderation_ban_players" ("player_id");
CREATE INDEX "moderation_bannedaddress_fingerprint_f90a3959" ON "moderation_bannedaddress" ("fingerprint");
CREATE INDEX "moderation_bannedaddress_ban_id_bc90fe1b" ON "moderation_bannedaddress" ("ban_id");
CREATE INDEX "moderation_report_filed_at_d1e06583" ON "moderation_report" ("filed_at");
CREATE INDEX "moderation_report_reported_id_ad0becd1" ON "moderation_report" ("reported_id");
CREATE INDEX "moderation_report_reporter_id_d4ec1c2f" ON "moderation_report" ("reporter_id");
CREATE INDEX "moderation_ban_report_id_e86d6d7e" ON "moderation_ban" ("report_id");
CREATE INDEX "tallies_by_topic" ON "monitoring_tally" ("topic", "month");
CREATE INDEX "notifications_alert_raised_at_2a290691" ON "notifications_alert" ("raised_at");
CREATE INDEX "notifications_inboundmessage_held_for_id_7f6ecc45" ON "notifications_inboundmessage" ("held_for_id");
CREATE INDEX "inbox_by_sender" ON "notifications_inboundmessage" ("status", "sender");
CREATE INDEX "inbox_to_purge" ON "notifications_inboundmessage" ("status", "received_at") WHERE NOT "purged";
CREATE INDEX "outbox_queue" ON "notifications_outboundmessage" ("status", "channel", "priority", "id");
CREATE INDEX "outbox_due" ON "notifications_outboundmessage" ("due_at") WHERE "due_at" IS NOT NULL;
CREATE INDEX "outbox_by_contact" ON "notifications_outboundmessage" ("contact_id", "status");
CREATE INDEX "outbox_by_provider_id" ON "notifications_outboundmessage" ("provider_id");
CREATE INDEX "outbox_to_purge" ON "notifications_outboundmessage" ("status", "created_at") WHERE NOT "purged";
CREATE INDEX "inbox_to_count" ON "notifications_inboundmessage" ("id") WHERE NOT "counted";
CREATE INDEX "outbox_to_count" ON "notifications_outboundmessage" ("id") WHERE ("accepted_at" IS NOT NULL AND "sends_counted" <= ("resends"));
CREATE INDEX "practice_practicegame_played_at_8a47f554" ON "practice_practicegame" ("played_at");
CREATE INDEX "listed_best_first" ON "ratings_rating" ("mu" DESC) WHERE "slug" IS NOT NULL;
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
CREATE INDEX "simulator_message_device_id_7458495a" ON "simulator_message" ("device_id");
CREATE INDEX "support_note_at_cb58b690" ON "support_note" ("at");
CREATE INDEX "support_note_thread_id_0942aca0" ON "support_note" ("thread_id");
CREATE INDEX "waitlist_entry_confirmed_at_175612b9" ON "waitlist_entry" ("confirmed_at");
CREATE UNIQUE INDEX "the_same_words_go_once" ON "waitlist_announcement" ("digest") WHERE NOT ("digest" = '');
CREATE INDEX "waitlist_copy_announcement_id_f1256680" ON "waitlist_copy" ("announcement_id");
CREATE INDEX "imports_to_ask" ON "waitlist_importmark" ("id") WHERE NOT ("address" = '');
CREATE INDEX "whatsapp_chat_user_id_1a6ef176" ON "whatsapp_chat" ("user_id");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',64);
INSERT INTO "sqlite_sequence" VALUES('games_remark',1);
INSERT INTO "sqlite_sequence" VALUES('games_tableevent',33);
INSERT INTO "sqlite_sequence" VALUES('accounts_knownas',25);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',0);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',70);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',280);
INSERT INTO "sqlite_sequence" VALUES('auth_group',0);
INSERT INTO "sqlite_sequence" VALUES('auth_user',0);
INSERT INTO "sqlite_sequence" VALUES('notifications_replytoken',20);
INSERT INTO "sqlite_sequence" VALUES('games_question',1);
INSERT INTO "sqlite_sequence" VALUES('games_seat',26);
INSERT INTO "sqlite_sequence" VALUES('games_table',12);
INSERT INTO "sqlite_sequence" VALUES('games_player',25);
INSERT INTO "sqlite_sequence" VALUES('leagues_member',4);
INSERT INTO "sqlite_sequence" VALUES('leagues_season',1);
INSERT INTO "sqlite_sequence" VALUES('leagues_round',1);
INSERT INTO "sqlite_sequence" VALUES('notifications_alert',0);
INSERT INTO "sqlite_sequence" VALUES('notifications_inboundmessage',80);
INSERT INTO "sqlite_sequence" VALUES('notifications_outboundmessage',125);
INSERT INTO "sqlite_sequence" VALUES('notifications_contact',29);
INSERT INTO "sqlite_sequence" VALUES('simulator_message',0);
INSERT INTO "sqlite_sequence" VALUES('games_playercontact',25);
INSERT INTO "sqlite_sequence" VALUES('notifications_allowance',50);
INSERT INTO "sqlite_sequence" VALUES('leagues_league',1);
INSERT INTO "sqlite_sequence" VALUES('games_heartbeat',1);
INSERT INTO "sqlite_sequence" VALUES('leagues_fixture',1);
INSERT INTO "sqlite_sequence" VALUES('leagues_entry',4);
INSERT INTO "sqlite_sequence" VALUES('games_timer',13);
INSERT INTO "sqlite_sequence" VALUES('leagues_invitation',1);
INSERT INTO "sqlite_sequence" VALUES('matchmaking_wait',1);
INSERT INTO "sqlite_sequence" VALUES('practice_practicegame',1);
INSERT INTO "sqlite_sequence" VALUES('accounts_signinlink',1);
INSERT INTO "sqlite_sequence" VALUES('waitlist_entry',2);
INSERT INTO "sqlite_sequence" VALUES('waitlist_announcement',1);
COMMIT;
