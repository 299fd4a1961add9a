BEGIN TRANSACTION;
CREATE TABLE "accounts_connectcode" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "digest" varchar(64) NOT NULL UNIQUE, "expires_at" datetime NOT NULL, "player_id" bigint NOT NULL UNIQUE REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "accounts_secondseat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" bigint NOT NULL REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED, "seat_id" bigint NOT NULL UNIQUE REFERENCES "games_seat" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "accounts_signinlink" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "digest" varchar(64) NOT NULL UNIQUE, "next_path" text NOT NULL, "expires_at" datetime NOT NULL, "used" bool NOT NULL, "sent_to_id" bigint NOT NULL REFERENCES "games_playercontact" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "accounts_signinlink" VALUES(1,'11e5db112031db46e7cd7dd54bbf539ef2974818e0d187a5be1478739b04dcd3','','2027-02-01 17:30:00',0,5);
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES(1,1,'add_heartbeat','Can add heartbeat');
INSERT INTO "auth_permission" VALUES(2,1,'change_heartbeat','Can change heartbeat');
INSERT INTO "auth_permission" VALUES(3,1,'delete_heartbeat','Can delete heartbeat');
INSERT INTO "auth_permission" VALUES(4,1,'view_heartbeat','Can view heartbeat');
INSERT INTO "auth_permission" VALUES(5,2,'add_player','Can add player');
INSERT INTO "auth_permission" VALUES(6,2,'change_player','Can change player');
INSERT INTO "auth_permission" VALUES(7,2,'delete_player','Can delete player');
INSERT INTO "auth_permission" VALUES(8,2,'view_player','Can view player');
INSERT INTO "auth_permission" VALUES(9,3,'add_playercontact','Can add player contact');
INSERT INTO "auth_permission" VALUES(10,3,'change_playercontact','Can change player contact');
INSERT INTO "auth_permission" VALUES(11,3,'delete_playercontact','Can delete player contact');
INSERT INTO "auth_permission" VALUES(12,3,'view_playercontact','Can view player contact');
INSERT INTO "auth_permission" VALUES(13,4,'add_table','Can add table');
INSERT INTO "auth_permission" VALUES(14,4,'change_table','Can change table');
INSERT INTO "auth_permission" VALUES(15,4,'delete_table','Can delete table');
INSERT INTO "auth_permission" VALUES(16,4,'view_table','Can view table');
INSERT INTO "auth_permission" VALUES(17,5,'add_seat','Can add seat');
INSERT INTO "auth_permission" VALUES(18,5,'change_seat','Can change seat');
INSERT INTO "auth_permission" VALUES(19,5,'delete_seat','Can delete seat');
INSERT INTO "auth_permission" VALUES(20,5,'view_seat','Can view seat');
INSERT INTO "auth_permission" VALUES(21,6,'add_remark','Can add remark');
INSERT INTO "auth_permission" VALUES(22,6,'change_remark','Can change remark');
INSERT INTO "auth_permission" VALUES(23,6,'delete_remark','Can delete remark');
INSERT INTO "auth_permission" VALUES(24,6,'view_remark','Can view remark');
INSERT INTO "auth_permission" VALUES(25,7,'add_tableevent','Can add table event');
INSERT INTO "auth_permission" VALUES(26,7,'change_tableevent','Can change table event');
INSERT INTO "auth_permission" VALUES(27,7,'delete_tableevent','Can delete table event');
INSERT INTO "auth_permission" VALUES(28,7,'view_tableevent','Can view table event');
INSERT INTO "auth_permission" VALUES(29,8,'add_connectcode','Can add connect code');
INSERT INTO "auth_permission" VALUES(30,8,'change_connectcode','Can change connect code');
INSERT INTO "auth_permission" VALUES(31,8,'delete_connectcode','Can delete connect code');
INSERT INTO "auth_permission" VALUES(32,8,'view_connectcode','Can view connect code');
INSERT INTO "auth_permission" VALUES(33,9,'add_secondseat','Can add second seat');
INSERT INTO "auth_permission" VALUES(34,9,'change_secondseat','Can change second seat');
INSERT INTO "auth_permission" VALUES(35,9,'delete_secondseat','Can delete second seat');
INSERT INTO "auth_permission" VALUES(36,9,'view_secondseat','Can view second seat');
INSERT INTO "auth_permission" VALUES(37,10,'add_signinlink','Can add sign in link');
INSERT INTO "auth_permission" VALUES(38,10,'change_signinlink','Can change sign in link');
INSERT INTO "auth_permission" VALUES(39,10,'delete_signinlink','Can delete sign in link');
INSERT INTO "auth_permission" VALUES(40,10,'view_signinlink','Can view sign in link');
INSERT INTO "auth_permission" VALUES(41,11,'add_practicegame','Can add practice game');
INSERT INTO "auth_permission" VALUES(42,11,'change_practicegame','Can change practice game');
INSERT INTO "auth_permission" VALUES(43,11,'delete_practicegame','Can delete practice game');
INSERT INTO "auth_permission" VALUES(44,11,'view_practicegame','Can view practice game');
INSERT INTO "auth_permission" VALUES(45,12,'add_entry','Can add entry');
INSERT INTO "auth_permission" VALUES(46,12,'change_entry','Can change entry');
INSERT INTO "auth_permission" VALUES(47,12,'delete_entry','Can delete entry');
INSERT INTO "auth_permission" VALUES(48,12,'view_entry','Can view entry');
INSERT INTO "auth_permission" VALUES(49,13,'add_alert','Can add alert');
INSERT INTO "auth_permission" VALUES(50,13,'change_alert','Can change alert');
INSERT INTO "auth_permission" VALUES(51,13,'delete_alert','Can delete alert');
INSERT INTO "auth_permission" VALUES(52,13,'view_alert','Can view alert');
INSERT INTO "auth_permission" VALUES(53,14,'add_allowance','Can add allowance');
INSERT INTO "auth_permission" VALUES(54,14,'change_allowance','Can change allowance');
INSERT INTO "auth_permission" VALUES(55,14,'delete_allowance','Can delete allowance');
INSERT INTO "auth_permission" VALUES(56,14,'view_allowance','Can view allowance');
INSERT INTO "auth_permission" VALUES(57,15,'add_earlyreport','Can add early report');
INSERT INTO "auth_permission" VALUES(58,15,'change_earlyreport','Can change early report');
INSERT INTO "auth_permission" VALUES(59,15,'delete_earlyreport','Can delete early report');
INSERT INTO "auth_permission" VALUES(60,15,'view_earlyreport','Can view early report');
INSERT INTO "auth_permission" VALUES(61,16,'add_skippedtime','Can add skipped time');
INSERT INTO "auth_permission" VALUES(62,16,'change_skippedtime','Can change skipped time');
INSERT INTO "auth_permission" VALUES(63,16,'delete_skippedtime','Can delete skipped time');
INSERT INTO "auth_permission" VALUES(64,16,'view_skippedtime','Can view skipped time');
INSERT INTO "auth_permission" VALUES(65,17,'add_contact','Can add contact');
INSERT INTO "auth_permission" VALUES(66,17,'change_contact','Can change contact');
INSERT INTO "auth_permission" VALUES(67,17,'delete_contact','Can delete contact');
INSERT INTO "auth_permission" VALUES(68,17,'view_contact','Can view contact');
INSERT INTO "auth_permission" VALUES(69,18,'add_replytoken','Can add reply token');
INSERT INTO "auth_permission" VALUES(70,18,'change_replytoken','Can change reply token');
INSERT INTO "auth_permission" VALUES(71,18,'delete_replytoken','Can delete reply token');
INSERT INTO "auth_permission" VALUES(72,18,'view_replytoken','Can view reply token');
INSERT INTO "auth_permission" VALUES(73,19,'add_alias','Can add alias');
INSERT INTO "auth_permission" VALUES(74,19,'change_alias','Can change alias');
INSERT INTO "auth_permission" VALUES(75,19,'delete_alias','Can delete alias');
INSERT INTO "auth_permission" VALUES(76,19,'view_alias','Can view alias');
INSERT INTO "auth_permission" VALUES(77,20,'add_inboundmessage','Can add inbound message');
INSERT INTO "auth_permission" VALUES(78,20,'change_inboundmessage','Can change inbound message');
INSERT INTO "auth_permission" VALUES(79,20,'delete_inboundmessage','Can delete inbound message');
INSERT INTO "auth_permission" VALUES(80,20,'view_inboundmessage','Can view inbound message');
INSERT INTO "auth_permission" VALUES(81,21,'add_outboundmessage','Can add outbound message');
INSERT INTO "auth_permission" VALUES(82,21,'change_outboundmessage','Can change outbound message');
INSERT INTO "auth_permission" VALUES(83,21,'delete_outboundmessage','Can delete outbound message');
INSERT INTO "auth_permission" VALUES(84,21,'view_outboundmessage','Can view outbound message');
INSERT INTO "auth_permission" VALUES(85,22,'add_failedmessage','Can add failed message');
INSERT INTO "auth_permission" VALUES(86,22,'change_failedmessage','Can change failed message');
INSERT INTO "auth_permission" VALUES(87,22,'delete_failedmessage','Can delete failed message');
INSERT INTO "auth_permission" VALUES(88,22,'view_failedmessage','Can view failed message');
INSERT INTO "auth_permission" VALUES(89,23,'add_setasidemessage','Can add set-aside message');
INSERT INTO "auth_permission" VALUES(90,23,'change_setasidemessage','Can change set-aside message');
INSERT INTO "auth_permission" VALUES(91,23,'delete_setasidemessage','Can delete set-aside message');
INSERT INTO "auth_permission" VALUES(92,23,'view_setasidemessage','Can view set-aside message');
INSERT INTO "auth_permission" VALUES(93,24,'add_dailyspend','Can add daily spend');
INSERT INTO "auth_permission" VALUES(94,24,'change_dailyspend','Can change daily spend');
INSERT INTO "auth_permission" VALUES(95,24,'delete_dailyspend','Can delete daily spend');
INSERT INTO "auth_permission" VALUES(96,24,'view_dailyspend','Can view daily spend');
INSERT INTO "auth_permission" VALUES(97,25,'add_sendingpace','Can add sending pace');
INSERT INTO "auth_permission" VALUES(98,25,'change_sendingpace','Can change sending pace');
INSERT INTO "auth_permission" VALUES(99,25,'delete_sendingpace','Can delete sending pace');
INSERT INTO "auth_permission" VALUES(100,25,'view_sendingpace','Can view sending pace');
INSERT INTO "auth_permission" VALUES(101,26,'add_bookmark','Can add bookmark');
INSERT INTO "auth_permission" VALUES(102,26,'change_bookmark','Can change bookmark');
INSERT INTO "auth_permission" VALUES(103,26,'delete_bookmark','Can delete bookmark');
INSERT INTO "auth_permission" VALUES(104,26,'view_bookmark','Can view bookmark');
INSERT INTO "auth_permission" VALUES(105,27,'add_device','Can add device');
INSERT INTO "auth_permission" VALUES(106,27,'change_device','Can change device');
INSERT INTO "auth_permission" VALUES(107,27,'delete_device','Can delete device');
INSERT INTO "auth_permission" VALUES(108,27,'view_device','Can view device');
INSERT INTO "auth_permission" VALUES(109,28,'add_message','Can add message');
INSERT INTO "auth_permission" VALUES(110,28,'change_message','Can change message');
INSERT INTO "auth_permission" VALUES(111,28,'delete_message','Can delete message');
INSERT INTO "auth_permission" VALUES(112,28,'view_message','Can view message');
INSERT INTO "auth_permission" VALUES(113,29,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(114,29,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(115,29,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(116,29,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(117,30,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(118,30,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(119,30,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(120,30,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(121,31,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(122,31,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(123,31,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(124,31,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(125,32,'add_user','Can add user');
INSERT INTO "auth_permission" VALUES(126,32,'change_user','Can change user');
INSERT INTO "auth_permission" VALUES(127,32,'delete_user','Can delete user');
INSERT INTO "auth_permission" VALUES(128,32,'view_user','Can view user');
INSERT INTO "auth_permission" VALUES(129,33,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(130,33,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(131,33,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(132,33,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(133,34,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(134,34,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(135,34,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(136,34,'view_session','Can view session');
CREATE TABLE "auth_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "first_name" varchar(150) NOT NULL);
CREATE TABLE "auth_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'games','heartbeat');
INSERT INTO "django_content_type" VALUES(2,'games','player');
INSERT INTO "django_content_type" VALUES(3,'games','playercontact');
INSERT INTO "django_content_type" VALUES(4,'games','table');
INSERT INTO "django_content_type" VALUES(5,'games','seat');
INSERT INTO "django_content_type" VALUES(6,'games','remark');
INSERT INTO "django_content_type" VALUES(7,'games','tableevent');
INSERT INTO "django_content_type" VALUES(8,'accounts','connectcode');
INSERT INTO "django_content_type" VALUES(9,'accounts','secondseat');
INSERT INTO "django_content_type" VALUES(10,'accounts','signinlink');
INSERT INTO "django_content_type" VALUES(11,'practice','practicegame');
INSERT INTO "django_content_type" VALUES(12,'waitlist','entry');
INSERT INTO "django_content_type" VALUES(13,'notifications','alert');
INSERT INTO "django_content_type" VALUES(14,'notifications','allowance');
INSERT INTO "django_content_type" VALUES(15,'notifications','earlyreport');
INSERT INTO "django_content_type" VALUES(16,'notifications','skippedtime');
INSERT INTO "django_content_type" VALUES(17,'notifications','contact');
INSERT INTO "django_content_type" VALUES(18,'notifications','replytoken');
INSERT INTO "django_content_type" VALUES(19,'notifications','alias');
INSERT INTO "django_content_type" VALUES(20,'notifications','inboundmessage');
INSERT INTO "django_content_type" VALUES(21,'notifications','outboundmessage');
INSERT INTO "django_content_type" VALUES(22,'notifications','failedmessage');
INSERT INTO "django_content_type" VALUES(23,'notifications','setasidemessage');
INSERT INTO "django_content_type" VALUES(24,'notifications','dailyspend');
INSERT INTO "django_content_type" VALUES(25,'notifications','sendingpace');
INSERT INTO "django_content_type" VALUES(26,'mailbox','bookmark');
INSERT INTO "django_content_type" VALUES(27,'simulator','device');
INSERT INTO "django_content_type" VALUES(28,'simulator','message');
INSERT INTO "django_content_type" VALUES(29,'admin','logentry');
INSERT INTO "django_content_type" VALUES(30,'auth','permission');
INSERT INTO "django_content_type" VALUES(31,'auth','group');
INSERT INTO "django_content_type" VALUES(32,'auth','user');
INSERT INTO "django_content_type" VALUES(33,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(34,'sessions','session');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'notifications','0001_initial','2026-12-26 09:04:22.158025');
INSERT INTO "django_migrations" VALUES(2,'games','0001_initial','2026-12-26 09:04:22.242521');
INSERT INTO "django_migrations" VALUES(3,'accounts','0001_initial','2026-12-26 09:04:22.269074');
INSERT INTO "django_migrations" VALUES(4,'contenttypes','0001_initial','2026-12-26 09:04:22.271696');
INSERT INTO "django_migrations" VALUES(5,'auth','0001_initial','2026-12-26 09:04:22.285461');
INSERT INTO "django_migrations" VALUES(6,'admin','0001_initial','2026-12-26 09:04:22.297437');
INSERT INTO "django_migrations" VALUES(7,'admin','0002_logentry_remove_auto_add','2026-12-26 09:04:22.305278');
INSERT INTO "django_migrations" VALUES(8,'admin','0003_logentry_add_action_flag_choices','2026-12-26 09:04:22.309232');
INSERT INTO "django_migrations" VALUES(9,'contenttypes','0002_remove_content_type_name','2026-12-26 09:04:22.329084');
INSERT INTO "django_migrations" VALUES(10,'auth','0002_alter_permission_name_max_length','2026-12-26 09:04:22.335923');
INSERT INTO "django_migrations" VALUES(11,'auth','0003_alter_user_email_max_length','2026-12-26 09:04:22.344700');
INSERT INTO "django_migrations" VALUES(12,'auth','0004_alter_user_username_opts','2026-12-26 09:04:22.348900');
INSERT INTO "django_migrations" VALUES(13,'auth','0005_alter_user_last_login_null','2026-12-26 09:04:22.355300');
INSERT INTO "django_migrations" VALUES(14,'auth','0006_require_contenttypes_0002','2026-12-26 09:04:22.356027');
INSERT INTO "django_migrations" VALUES(15,'auth','0007_alter_validators_add_error_messages','2026-12-26 09:04:22.361223');
INSERT INTO "django_migrations" VALUES(16,'auth','0008_alter_user_username_max_length','2026-12-26 09:04:22.369301');
INSERT INTO "django_migrations" VALUES(17,'auth','0009_alter_user_last_name_max_length','2026-12-26 09:04:22.375789');
INSERT INTO "django_migrations" VALUES(18,'auth','0010_alter_group_name_max_length','2026-12-26 09:04:22.382204');
INSERT INTO "django_migrations" VALUES(19,'auth','0011_update_proxy_permissions','2026-12-26 09:04:22.395118');
INSERT INTO "django_migrations" VALUES(20,'auth','0012_alter_user_first_name_max_length','2026-12-26 09:04:22.401342');
INSERT INTO "django_migrations" VALUES(21,'games','0002_web_heartbeat','2026-12-26 09:04:22.403259');
INSERT INTO "django_migrations" VALUES(22,'mailbox','0001_initial','2026-12-26 09:04:22.404602');
INSERT INTO "django_migrations" VALUES(23,'notifications','0002_purge_old_messages','2026-12-26 09:04:22.433636');
INSERT INTO "django_migrations" VALUES(24,'notifications','0003_spending_guards','2026-12-26 09:04:22.459798');
INSERT INTO "django_migrations" VALUES(25,'notifications','0004_spare_tries','2026-12-26 09:04:22.472205');
INSERT INTO "django_migrations" VALUES(26,'practice','0001_initial','2026-12-26 09:04:22.474445');
INSERT INTO "django_migrations" VALUES(27,'sessions','0001_initial','2026-12-26 09:04:22.476042');
INSERT INTO "django_migrations" VALUES(28,'simulator','0001_initial','2026-12-26 09:04:22.479596');
INSERT INTO "django_migrations" VALUES(29,'waitlist','0001_initial','2026-12-26 09:04:22.488710');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES('oe43jpy2bwprwzp1z39wyql3jqpyp82q','eyJwcmFjdGljZSI6MX0:1xuuky:jRhkDzexeyQGOBP900rj-1TJsEK912tpMOLEpZM6wHs','2027-02-15 17:00:00');
CREATE TABLE "games_heartbeat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "at" datetime NOT NULL, "web_at" datetime NULL);
INSERT INTO "games_heartbeat" VALUES(1,'2027-02-01 17:00:00',NULL);
CREATE TABLE "games_player" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(20) NOT NULL, "admitted" bool NOT NULL, "has_played" bool NOT NULL, "created_at" datetime NOT NULL, "zone" varchar(64) NOT NULL, "zone_is_guess" bool NOT NULL, "quiet_from" time NULL, "quiet_until" time NULL, "quiet_weekends" bool NOT NULL, "awake_until" datetime NULL, "follow" varchar(8) NOT NULL, "preferred_contact_id" bigint NOT NULL REFERENCES "notifications_contact" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "games_player" VALUES(1,'Eve',1,1,'2027-02-01 15:00:00','America/New_York',1,NULL,NULL,0,NULL,'',1);
INSERT INTO "games_player" VALUES(2,'Flo',1,1,'2027-02-01 15:00:00','America/New_York',1,NULL,NULL,0,NULL,'',2);
INSERT INTO "games_player" VALUES(3,'Jo',1,1,'2027-02-01 15:00:00','Asia/Tokyo',0,'22:00:00','07:00:00',0,NULL,'',3);
INSERT INTO "games_player" VALUES(4,'Ida',1,1,'2027-02-01 15:00:00','America/New_York',1,NULL,NULL,0,NULL,'',4);
INSERT INTO "games_player" VALUES(5,'Ann',1,1,'2027-02-01 17:00:00','America/New_York',1,NULL,NULL,0,NULL,'',5);
INSERT INTO "games_player" VALUES(6,'Bo',1,1,'2027-02-01 17:00:00','UTC',1,NULL,NULL,0,NULL,'',6);
INSERT INTO "games_player" VALUES(7,'Cy',1,1,'2027-02-01 17:00:00','America/New_York',1,NULL,NULL,0,NULL,'',7);
INSERT INTO "games_player" VALUES(8,'Dee',1,1,'2027-02-01 17:00:00','UTC',1,NULL,NULL,0,NULL,'',8);
INSERT INTO "games_player" VALUES(9,'Mo',1,1,'2027-02-01 17:00:00','UTC',1,NULL,NULL,0,NULL,'',9);
INSERT INTO "games_player" VALUES(10,'Gus',1,1,'2027-02-01 17:00:00','America/New_York',1,NULL,NULL,0,NULL,'',10);
INSERT INTO "games_player" VALUES(11,'Hal',1,1,'2027-02-01 17:00:00','America/New_York',1,NULL,NULL,0,NULL,'',11);
INSERT INTO "games_player" VALUES(12,'Kit',1,1,'2027-02-01 17:00:00','America/New_York',1,NULL,NULL,0,NULL,'',14);
INSERT INTO "games_player" VALUES(13,'Lu',1,1,'2027-02-01 17:00:00','America/New_York',1,NULL,NULL,0,NULL,'',15);
CREATE TABLE "games_player_muted" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "from_player_id" bigint NOT NULL REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED, "to_player_id" bigint NOT NULL REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "games_playercontact" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "contact_id" bigint NOT NULL UNIQUE REFERENCES "notifications_contact" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" bigint NOT NULL REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "games_playercontact" VALUES(1,1,1);
INSERT INTO "games_playercontact" VALUES(2,2,2);
INSERT INTO "games_playercontact" VALUES(3,3,3);
INSERT INTO "games_playercontact" VALUES(4,4,4);
INSERT INTO "games_playercontact" VALUES(5,5,5);
INSERT INTO "games_playercontact" VALUES(6,6,6);
INSERT INTO "games_playercontact" VALUES(7,7,7);
INSERT INTO "games_playercontact" VALUES(8,8,8);
INSERT INTO "games_playercontact" VALUES(9,9,9);
INSERT INTO "games_playercontact" VALUES(10,10,10);
INSERT INTO "games_playercontact" VALUES(11,11,11);
INSERT INTO "games_playercontact" VALUES(12,14,12);
INSERT INTO "games_playercontact" VALUES(13,15,13);
CREATE TABLE "games_remark" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "text" text NOT NULL, "at" datetime NOT NULL, "speaker_id" bigint NOT NULL REFERENCES "games_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "table_id" bigint NOT NULL REFERENCES "games_table" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "remarks_have_one_order" UNIQUE ("table_id", "number"));
INSERT INTO "games_remark" VALUES(1,1,'Trust me','2027-02-01 17:00:00',5,3);
CREATE TABLE "games_seat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "position" smallint unsigned NOT NULL CHECK ("position" >= 0), "bot" varchar(8) NOT NULL, "name" varchar(32) NOT NULL, "active" bool NOT NULL, "told_through" integer unsigned NOT NULL CHECK ("told_through" >= 0), "heard_through" integer unsigned NOT NULL CHECK ("heard_through" >= 0), "watching" bool NOT NULL, "paused" bool NOT NULL, "missed_at" datetime NULL, "auto_call" varchar(3) NOT NULL, "auto_roll" varchar(3) NOT NULL, "away_until" datetime NULL, "away_used" bigint NOT NULL, "held_by_bot" bool NOT NULL, "player_id" bigint NULL REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED, "table_id" bigint NOT NULL REFERENCES "games_table" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_seat_a_position" UNIQUE ("table_id", "position"), CONSTRAINT "one_seat_a_player" UNIQUE ("table_id", "player_id"));
INSERT INTO "games_seat" VALUES(1,0,'','Eve',0,6,0,0,0,NULL,'','',NULL,0,0,1,1);
INSERT INTO "games_seat" VALUES(2,1,'','Flo',0,6,0,0,0,NULL,'','',NULL,0,0,2,1);
INSERT INTO "games_seat" VALUES(3,0,'','Ida',1,3,0,0,0,NULL,'','',NULL,0,0,4,2);
INSERT INTO "games_seat" VALUES(4,1,'','Jo',1,2,0,0,0,NULL,'','',NULL,0,0,3,2);
INSERT INTO "games_seat" VALUES(5,0,'','Ann',1,3,1,0,0,NULL,'','',NULL,0,0,5,3);
INSERT INTO "games_seat" VALUES(6,1,'','Bo',1,3,1,0,0,NULL,'','',NULL,0,0,6,3);
INSERT INTO "games_seat" VALUES(7,0,'','Cy',1,3,0,0,0,NULL,'','',NULL,0,0,7,4);
INSERT INTO "games_seat" VALUES(8,1,'','Dee',1,4,0,0,0,NULL,'','',NULL,0,0,8,4);
INSERT INTO "games_seat" VALUES(9,0,'','Mo',1,2,0,0,0,NULL,'','',NULL,0,0,9,5);
INSERT INTO "games_seat" VALUES(10,1,'','Flo',1,2,0,0,0,NULL,'','',NULL,0,0,2,5);
INSERT INTO "games_seat" VALUES(11,0,'','Gus',1,0,0,0,0,NULL,'','',NULL,0,0,10,6);
INSERT INTO "games_seat" VALUES(12,1,'','Hal',1,0,0,0,0,NULL,'','',NULL,0,0,11,6);
INSERT INTO "games_seat" VALUES(13,0,'','Eve',1,2,0,0,0,NULL,'','',NULL,0,0,1,7);
INSERT INTO "games_seat" VALUES(14,1,'steady','Tally',1,0,0,0,0,NULL,'','',NULL,0,0,NULL,7);
INSERT INTO "games_seat" VALUES(15,0,'','Kit',1,2,0,0,0,NULL,'','',NULL,0,0,12,8);
INSERT INTO "games_seat" VALUES(16,1,'','Lu',1,2,0,0,0,NULL,'','',NULL,0,0,13,8);
CREATE TABLE "games_table" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "code" varchar(5) NOT NULL, "slug" varchar(32) NOT NULL UNIQUE, "status" varchar(8) NOT NULL, "is_practice" bool NOT NULL, "barred" text NOT NULL CHECK ((JSON_VALID("barred") OR "barred" IS NULL)), "created_at" datetime NOT NULL, "finished_at" datetime NULL, "strikes" smallint unsigned NOT NULL CHECK ("strikes" >= 0), "ties" bool NOT NULL, "exact" bool NOT NULL, "autoplay" bool NOT NULL, "turn_length" bigint NOT NULL, "seed" varchar(64) NOT NULL, "seating" varchar(64) NOT NULL, "saved_state" text NULL CHECK ((JSON_VALID("saved_state") OR "saved_state" IS NULL)), "event_count" integer unsigned NOT NULL CHECK ("event_count" >= 0), "remark_count" integer unsigned NOT NULL CHECK ("remark_count" >= 0), "shown_at" datetime NULL, "clock_left" bigint NOT NULL, "clock_since" datetime NULL, "clock_rung" smallint unsigned NOT NULL CHECK ("clock_rung" >= 0), "clock_limit" datetime NULL, "prompt_again" bool NOT NULL, "lost_prompts" smallint unsigned NOT NULL CHECK ("lost_prompts" >= 0), "due_at" datetime NULL, "host_id" bigint NULL REFERENCES "games_player" ("id") DEFERRABLE INITIALLY DEFERRED, "rematch_of_id" bigint NULL UNIQUE REFERENCES "games_table" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "games_table" VALUES(1,'KRTZM','4ad0f5795a7a631e','finished',0,'[]','2027-02-01 15:00:00','2027-02-01 15:00:00',1,0,0,0,43200000000,'seed-0','eb8771b0bc43b6bff9cee5eee0c7e2dbd115b22a9b445f042dd9b8a61af696d8','{"rules": {"strikes": 1, "ties": false, "exact": false, "autoplay": false}, "seats": [[1, 0, true], [0, 0, false]], "turn": 2, "mover": null, "step": "claim", "overdue": false, "claim": null, "claimant": null, "previous_claim": null, "cup": null, "rolls": 1, "winner": 1}',6,0,'2027-02-01 15:00:00',43200000000,'2027-02-01 15:00:00',0,NULL,0,0,NULL,1,NULL);
INSERT INTO "games_table" VALUES(2,'BDFGH','94661a59dc02bf31','playing',0,'[]','2027-02-01 15:00:00',NULL,5,0,0,0,43200000000,'seed-1','b60947aa3bbbb64019962d98d8e5f0521d1379d65364826e679665df842970ad','{"rules": {"strikes": 5, "ties": false, "exact": false, "autoplay": false}, "seats": [[0, 0, false], [0, 0, false]], "turn": 2, "mover": 1, "step": "decide", "overdue": false, "claim": "4-1", "claimant": 0, "previous_claim": null, "cup": "6-2", "rolls": 1, "winner": null}',3,0,NULL,43200000000,NULL,0,NULL,0,0,'2027-02-04 17:00:00',4,NULL);
INSERT INTO "games_table" VALUES(3,'PLMNW','9feda8c0c201492b','playing',0,'[]','2027-02-01 17:00:00',NULL,2,1,1,0,43200000000,'seed-2','59421c28f217bfd8b8bbee518a4915f6bedf3cad3a5c2c2700b93238324b3a75','{"rules": {"strikes": 2, "ties": true, "exact": true, "autoplay": false}, "seats": [[0, 0, false], [0, 0, false]], "turn": 2, "mover": 1, "step": "decide", "overdue": false, "claim": "5-2", "claimant": 0, "previous_claim": null, "cup": "6-2", "rolls": 1, "winner": null}',3,1,'2027-02-01 17:00:00',43200000000,'2027-02-01 17:00:00',0,NULL,0,0,'2027-02-01 23:00:00',5,NULL);
INSERT INTO "games_table" VALUES(4,'VXZQJ','dad9b40abc495df0','playing',0,'[]','2027-02-01 17:00:00',NULL,2,0,0,0,43200000000,'seed-3','4556f90848b5eb904928573c07f335d5698fce857573345e177495d8f4b299c4','{"rules": {"strikes": 2, "ties": false, "exact": false, "autoplay": false}, "seats": [[0, 0, false], [0, 0, false]], "turn": 2, "mover": 1, "step": "claim", "overdue": false, "claim": "3-1", "claimant": 0, "previous_claim": null, "cup": "4-1", "rolls": 2, "winner": null}',4,0,'2027-02-01 17:00:00',43200000000,'2027-02-01 17:00:00',0,NULL,0,0,'2027-02-01 23:00:00',7,NULL);
INSERT INTO "games_table" VALUES(5,'HRXMT','fb286210e962d43e','playing',0,'[]','2027-02-01 17:00:00',NULL,2,0,0,1,43200000000,'seed-4','c52add30a3fbb1a179138e698cc52fb7622292d6b318464432f31914a2f103e3','{"rules": {"strikes": 2, "ties": false, "exact": false, "autoplay": true}, "seats": [[0, 0, false], [0, 0, false]], "turn": 1, "mover": 0, "step": "claim", "overdue": false, "claim": null, "claimant": null, "previous_claim": null, "cup": "1-1", "rolls": 1, "winner": null}',2,0,'2027-02-01 17:00:00',43200000000,'2027-02-01 17:00:00',0,NULL,0,0,'2027-02-01 23:00:00',9,NULL);
INSERT INTO "games_table" VALUES(6,'JTVHK','b31e618ca4732877','lobby',0,'[]','2027-02-01 17:00:00',NULL,5,0,0,0,43200000000,'seed-5','',NULL,0,0,NULL,0,NULL,0,NULL,0,0,'2027-02-04 17:00:00',10,NULL);
INSERT INTO "games_table" VALUES(7,'BZPRD','fae57495c16be51f','playing',1,'[]','2027-02-01 17:00:00',NULL,5,0,0,0,0,'seed-6','a80d3e873ee2b23f67ab8c6c7572b82d115d09a8045893343b52a63b2648937e','{"rules": {"strikes": 5, "ties": false, "exact": false, "autoplay": false}, "seats": [[0, 0, false], [0, 0, false]], "turn": 1, "mover": 0, "step": "claim", "overdue": false, "claim": null, "claimant": null, "previous_claim": null, "cup": "6-1", "rolls": 1, "winner": null}',2,0,'2027-02-01 17:00:00',0,'2027-02-01 17:00:00',0,NULL,0,0,'2027-02-15 17:00:00',1,NULL);
INSERT INTO "games_table" VALUES(8,'GKXCR','769eb6850362aaf4','playing',0,'[]','2027-02-01 17:00:00',NULL,2,0,0,0,43200000000,'seed-8','9204039989ed86cbcd6217ec858e39a6576ea4534c740e8269f072f56a647eca','{"rules": {"strikes": 2, "ties": false, "exact": false, "autoplay": false}, "seats": [[0, 0, false], [0, 0, false]], "turn": 2, "mover": 1, "step": "decide", "overdue": false, "claim": "4-3", "claimant": 0, "previous_claim": null, "cup": "4-2", "rolls": 1, "winner": null}',3,0,NULL,43200000000,NULL,0,NULL,0,0,'2027-02-04 17:00:00',12,NULL);
CREATE TABLE "games_tableevent" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "record" text NOT NULL CHECK ((JSON_VALID("record") OR "record" IS NULL)), "at" datetime NOT NULL, "table_id" bigint NOT NULL REFERENCES "games_table" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "events_have_one_order" UNIQUE ("table_id", "number"));
INSERT INTO "games_tableevent" VALUES(1,1,'{"kind": "opened", "seat": 0}','2027-02-01 15:00:00',1);
INSERT INTO "games_tableevent" VALUES(2,2,'{"kind": "rolled", "seat": 0, "dice": "4-2"}','2027-02-01 15:00:00',1);
INSERT INTO "games_tableevent" VALUES(3,3,'{"kind": "claimed", "seat": 0, "claim": "2-1"}','2027-02-01 15:00:00',1);
INSERT INTO "games_tableevent" VALUES(4,4,'{"kind": "called", "seat": 1, "claimant": 0, "claim": "2-1", "dice": "4-2", "loser": 0, "strikes": 1}','2027-02-01 15:00:00',1);
INSERT INTO "games_tableevent" VALUES(5,5,'{"kind": "went_out", "seat": 0}','2027-02-01 15:00:00',1);
INSERT INTO "games_tableevent" VALUES(6,6,'{"kind": "won", "seat": 1}','2027-02-01 15:00:00',1);
INSERT INTO "games_tableevent" VALUES(7,1,'{"kind": "opened", "seat": 0}','2027-02-01 15:00:00',2);
INSERT INTO "games_tableevent" VALUES(8,2,'{"kind": "rolled", "seat": 0, "dice": "6-2"}','2027-02-01 15:00:00',2);
INSERT INTO "games_tableevent" VALUES(9,3,'{"kind": "claimed", "seat": 0, "claim": "4-1"}','2027-02-01 17:00:00',2);
INSERT INTO "games_tableevent" VALUES(10,1,'{"kind": "opened", "seat": 0}','2027-02-01 17:00:00',3);
INSERT INTO "games_tableevent" VALUES(11,2,'{"kind": "rolled", "seat": 0, "dice": "6-2"}','2027-02-01 17:00:00',3);
INSERT INTO "games_tableevent" VALUES(12,3,'{"kind": "claimed", "seat": 0, "claim": "5-2"}','2027-02-01 17:00:00',3);
INSERT INTO "games_tableevent" VALUES(13,1,'{"kind": "opened", "seat": 0}','2027-02-01 17:00:00',4);
INSERT INTO "games_tableevent" VALUES(14,2,'{"kind": "rolled", "seat": 0, "dice": "3-3"}','2027-02-01 17:00:00',4);
INSERT INTO "games_tableevent" VALUES(15,3,'{"kind": "claimed", "seat": 0, "claim": "3-1"}','2027-02-01 17:00:00',4);
INSERT INTO "games_tableevent" VALUES(16,4,'{"kind": "rolled", "seat": 1, "dice": "4-1"}','2027-02-01 17:00:00',4);
INSERT INTO "games_tableevent" VALUES(17,1,'{"kind": "opened", "seat": 0}','2027-02-01 17:00:00',5);
INSERT INTO "games_tableevent" VALUES(18,2,'{"kind": "rolled", "seat": 0, "dice": "1-1"}','2027-02-01 17:00:00',5);
INSERT INTO "games_tableevent" VALUES(19,1,'{"kind": "opened", "seat": 0}','2027-02-01 17:00:00',7);
INSERT INTO "games_tableevent" VALUES(20,2,'{"kind": "rolled", "seat": 0, "dice": "6-1"}','2027-02-01 17:00:00',7);
INSERT INTO "games_tableevent" VALUES(21,1,'{"kind": "opened", "seat": 0}','2027-02-01 17:00:00',8);
INSERT INTO "games_tableevent" VALUES(22,2,'{"kind": "rolled", "seat": 0, "dice": "4-2"}','2027-02-01 17:00:00',8);
INSERT INTO "games_tableevent" VALUES(23,3,'{"kind": "claimed", "seat": 0, "claim": "4-3"}','2027-02-01 17:00:00',8);
CREATE TABLE "mailbox_bookmark" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "folder_key" varchar(64) NOT NULL UNIQUE, "not_before" datetime NOT NULL, "uid_validity" bigint NULL, "last_uid" bigint NOT NULL, "stumbles" smallint unsigned NOT NULL CHECK ("stumbles" >= 0), "lost_reply_at" datetime NULL, "read_until" datetime NULL, "failures" integer unsigned NOT NULL CHECK ("failures" >= 0), "free_at" datetime NOT NULL, "fetches" bigint NOT NULL);
CREATE TABLE "notifications_alert" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "cause" varchar(32) NOT NULL, "detail" varchar(200) NOT NULL, "raised_at" datetime NOT NULL);
CREATE TABLE "notifications_alias" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "address" varchar(254) NOT NULL, "confirmed" bool NOT NULL, "contact_id" bigint NOT NULL REFERENCES "notifications_contact" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_alias_an_address" UNIQUE ("contact_id", "address"));
CREATE TABLE "notifications_allowance" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(64) NOT NULL UNIQUE, "used" integer unsigned NOT NULL CHECK ("used" >= 0), "renews_at" datetime NOT NULL);
INSERT INTO "notifications_allowance" VALUES(1,'de28b8e2e9d8ca1b639a80746d23e94e11f484212b8b25784deba5105459fd39',1,'2027-02-01 18:00:00');
INSERT INTO "notifications_allowance" VALUES(2,'b3a7787097babc425a4ba1a5a4ca93f4508c0405142e16b8873cc048d09553de',1,'2027-02-01 18:00:00');
INSERT INTO "notifications_allowance" VALUES(3,'37f2d15e994f745bf11b57cec466def3ea14d82d5cb2d8bd27ca7c89f1415772',1,'2027-02-01 18:00:00');
INSERT INTO "notifications_allowance" VALUES(4,'88c907bdc4f8c2c88600ba5eb0b13f462929ff883d3c778b8b02fc9150f16fca',1,'2027-02-01 18:00:00');
INSERT INTO "notifications_allowance" VALUES(5,'9ffdad1070e06e97f8e809c932fc9ffc6789040abed0980ffcb86c9891ecc1f4',1,'2027-02-01 18:00:00');
INSERT INTO "notifications_allowance" VALUES(6,'176834d806cba7f43d63cb7f43d10dcf27ba673ebe6efb91090971dbad2fc00c',1,'2027-02-01 18:00:00');
INSERT INTO "notifications_allowance" VALUES(7,'8164ed7a129c60269cf22b233f29396cd20dcd5d48299f49e8c423edcf1eed5b',1,'2027-02-01 18:00:00');
INSERT INTO "notifications_allowance" VALUES(8,'bfd31d4923356151166584e8d3857e8fb844745c1d6399b8f36e3b257e4be4ad',2,'2027-02-01 18:00:00');
INSERT INTO "notifications_allowance" VALUES(9,'52d88cf27c6a2db2b46be7965c18bbccc5ca5cacaff250665740ab223499faee',1,'2027-02-02 17:00:00');
INSERT INTO "notifications_allowance" VALUES(10,'c81549e44414a2f51f775e6e7d6d26177e36d36d8a4a8d75cfdbd17c07d5bc34',1,'2027-03-03 17:00:00');
INSERT INTO "notifications_allowance" VALUES(11,'fa08c8334c5ee4ca98fbe4c9961bdecb7419acb063c8c56e0b88bbec77841bbf',1,'2027-02-02 17:00:00');
INSERT INTO "notifications_allowance" VALUES(12,'847d07c5d548498ba314b65e47632f4e060cc2faf48f92d0159baff8e06fc898',1,'2027-03-03 17:00:00');
CREATE TABLE "notifications_contact" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "channel" varchar(8) NOT NULL, "address" varchar(254) NOT NULL, "consent" varchar(12) NOT NULL, "unsubscribe_key" varchar(20) NOT NULL UNIQUE, "created_at" datetime NOT NULL, "burst_started_at" datetime NULL, "burst_size" integer unsigned NOT NULL CHECK ("burst_size" >= 0), "last_hint_at" datetime NULL, "hints_in_a_row" smallint unsigned NOT NULL CHECK ("hints_in_a_row" >= 0), "day_size" integer unsigned NOT NULL CHECK ("day_size" >= 0), "day_started_at" datetime NULL, CONSTRAINT "one_contact_an_address" UNIQUE ("address", "channel"));
INSERT INTO "notifications_contact" VALUES(1,'sms','+12125550102','given','rlegt4644xhbslxcvej6','2027-02-01 15:00:00','2027-02-01 17:00:00',1,NULL,0,5,'2027-02-01 15:00:00');
INSERT INTO "notifications_contact" VALUES(2,'sms','+12125550103','given','ontslvguzseq7y2uv7gz','2027-02-01 15:00:00','2027-02-01 17:00:00',1,NULL,0,4,'2027-02-01 15:00:00');
INSERT INTO "notifications_contact" VALUES(3,'sms','+12125550107','given','ykknrky3dj754tspwpt5','2027-02-01 15:00:00','2027-02-01 15:00:00',4,NULL,0,4,'2027-02-01 15:00:00');
INSERT INTO "notifications_contact" VALUES(4,'sms','+12125550106','given','aximpmfovx3o5sruntlu','2027-02-01 15:00:00','2027-02-01 17:00:00',1,NULL,0,4,'2027-02-01 15:00:00');
INSERT INTO "notifications_contact" VALUES(5,'sms','+12125550100','given','qnzzwa3kpfuqixg4ik6j','2027-02-01 17:00:00','2027-02-01 17:00:00',6,NULL,0,6,'2027-02-01 17:00:00');
INSERT INTO "notifications_contact" VALUES(6,'email','bo@example.org','given','ls73sjrx6pevwiugoarc','2027-02-01 17:00:00','2027-02-01 17:00:00',2,NULL,0,2,'2027-02-01 17:00:00');
INSERT INTO "notifications_contact" VALUES(7,'sms','+12125550101','given','h3cyzt52lgchl4vchcwo','2027-02-01 17:00:00','2027-02-01 17:00:00',4,NULL,0,4,'2027-02-01 17:00:00');
INSERT INTO "notifications_contact" VALUES(8,'email','dee@example.org','given','knhx5aalzkuwyo5lc3mp','2027-02-01 17:00:00','2027-02-01 17:00:00',3,NULL,0,3,'2027-02-01 17:00:00');
INSERT INTO "notifications_contact" VALUES(9,'email','mo@example.org','given','ucdudoy7pnvmjmrgk3yq','2027-02-01 17:00:00','2027-02-01 17:00:00',3,NULL,0,3,'2027-02-01 17:00:00');
INSERT INTO "notifications_contact" VALUES(10,'sms','+12125550104','given','loiahh3qdduxsaalzask','2027-02-01 17:00:00','2027-02-01 17:00:00',2,NULL,0,2,'2027-02-01 17:00:00');
INSERT INTO "notifications_contact" VALUES(11,'sms','+12125550105','given','z42gluasldvh5jcfekva','2027-02-01 17:00:00','2027-02-01 17:00:00',2,NULL,0,2,'2027-02-01 17:00:00');
INSERT INTO "notifications_contact" VALUES(12,'email','ned@example.org','given','lavwu4ds67qczoy6jksd','2027-02-01 17:00:00',NULL,0,NULL,0,0,NULL);
INSERT INTO "notifications_contact" VALUES(13,'email','oz@example.org','given','vew363k4sch6up3uskta','2027-02-01 17:00:00',NULL,0,NULL,0,0,NULL);
INSERT INTO "notifications_contact" VALUES(14,'sms','+12125550108','given','6rh5qatt6qnk6xejf4oh','2027-02-01 17:00:00','2027-02-01 17:00:00',4,NULL,0,4,'2027-02-01 17:00:00');
INSERT INTO "notifications_contact" VALUES(15,'sms','+12125550109','given','k7e23k4yicr4aik7b6q4','2027-02-01 17:00:00','2027-02-01 17:00:00',2,NULL,0,2,'2027-02-01 17:00:00');
INSERT INTO "notifications_contact" VALUES(16,'email','pat@example.org','given','yhr5madkmvwwobr64xdu','2027-02-01 17:00:00',NULL,0,NULL,0,0,NULL);
CREATE TABLE "notifications_dailyspend" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "day" date NOT NULL UNIQUE, "segments" integer unsigned NOT NULL CHECK ("segments" >= 0));
CREATE TABLE "notifications_earlyreport" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "channel" varchar(8) NOT NULL, "provider_id" varchar(255) NOT NULL, "outcome" varchar(16) NOT NULL, "code" varchar(100) NOT NULL, "received_at" datetime NOT NULL);
CREATE TABLE "notifications_inboundmessage" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "channel" varchar(8) NOT NULL, "provider_id" varchar(255) NOT NULL, "sender" varchar(254) NOT NULL, "text" text NOT NULL, "subject" varchar(255) NOT NULL, "token" varchar(64) NOT NULL, "header_id" varchar(255) NOT NULL, "received_at" datetime NOT NULL, "status" varchar(12) NOT NULL, "confirmed" bool NOT NULL, "failures" smallint unsigned NOT NULL CHECK ("failures" >= 0), "error" varchar(100) NOT NULL, "held_for_id" bigint NULL REFERENCES "notifications_contact" ("id") DEFERRABLE INITIALLY DEFERRED, "purged" bool NOT NULL, CONSTRAINT "a_repeat_is_one_message" UNIQUE ("provider_id", "channel"));
INSERT INTO "notifications_inboundmessage" VALUES(1,'sms','in-0','+12125550102','NAME Eve','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(2,'sms','in-1','+12125550103','NAME Flo','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(3,'sms','in-2','+12125550102','NEW 1 strike','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(4,'sms','in-3','+12125550103','JOIN KRTZM','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(5,'sms','in-4','+12125550102','KRTZM BEGIN','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(6,'sms','in-5','+12125550102','21','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(7,'sms','in-6','+12125550103','CALL','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(8,'sms','in-7','+12125550107','NAME Jo','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(9,'sms','in-8','+12125550106','NAME Ida','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(10,'sms','in-9','+12125550106','NEW ','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(11,'sms','in-10','+12125550107','JOIN BDFGH','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(12,'sms','in-11','+12125550106','BDFGH BEGIN','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(13,'sms','in-12','+12125550107','ZONE Tokyo','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(14,'sms','in-13','+12125550107','QUIET 10pm-7am','','','','2027-02-01 15:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(15,'sms','in-14','+12125550106','41','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(16,'sms','in-15','+12125550100','NAME Ann','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(17,'email','in-16','bo@example.org','NAME Bo','','','','2027-02-01 17:00:00','done',1,0,'',6,0);
INSERT INTO "notifications_inboundmessage" VALUES(18,'email','in-17','bo@example.org','YES','','cq3t53mwxvemh5eslwei','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(19,'sms','in-18','+12125550100','NEW 2 strikes ties exact','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(20,'email','in-19','bo@example.org','JOIN PLMNW','','56qh6y4gzkqzr7rog6lu','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(21,'sms','in-20','+12125550100','PLMNW BEGIN','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(22,'sms','in-21','+12125550100','SAY Trust me','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(23,'sms','in-22','+12125550100','52','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(24,'sms','in-23','+12125550101','NAME Cy','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(25,'email','in-24','dee@example.org','NAME Dee','','','','2027-02-01 17:00:00','done',1,0,'',8,0);
INSERT INTO "notifications_inboundmessage" VALUES(26,'email','in-25','dee@example.org','YES','','5pwlerym6kyfnhbuv56o','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(27,'sms','in-26','+12125550101','NEW 2 strikes','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(28,'email','in-27','dee@example.org','JOIN VXZQJ','','izja4t6vlpqrsprvm7do','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(29,'sms','in-28','+12125550101','VXZQJ BEGIN','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(30,'sms','in-29','+12125550101','31','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(31,'email','in-30','dee@example.org','ROLL','','bbqyfs64zgdyayx2wymj','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(32,'email','in-31','mo@example.org','NAME Mo','','','','2027-02-01 17:00:00','done',1,0,'',9,0);
INSERT INTO "notifications_inboundmessage" VALUES(33,'email','in-32','mo@example.org','YES','','3alwvg4igfr7am4wwt7q','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(34,'email','in-33','mo@example.org','NEW 2 strikes autoplay','','iryw6s4eibmp5fqgeqyz','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(35,'sms','in-34','+12125550103','JOIN HRXMT','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(36,'email','in-35','mo@example.org','HRXMT BEGIN','','uyyok6s2s4joqqehcihv','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(37,'sms','in-36','+12125550104','NAME Gus','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(38,'sms','in-37','+12125550105','NAME Hal','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(39,'sms','in-38','+12125550104','NEW ','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(40,'sms','in-39','+12125550105','JOIN JTVHK','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(41,'sms','in-40','+12125550102','PRACTICE','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(42,'sms','in-41','+12125550100','LINK','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(43,'email','in-42','ned@example.org','NEW 3 strikes','','','','2027-02-01 17:00:00','held',0,0,'',12,0);
INSERT INTO "notifications_inboundmessage" VALUES(44,'sms','in-43','+12125550108','NAME Kit','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(45,'sms','in-44','+12125550109','NAME Lu','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(46,'sms','in-45','+12125550108','NEW 2 strikes','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(47,'sms','in-46','+12125550109','JOIN GKXCR','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(48,'sms','in-47','+12125550108','GKXCR BEGIN','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(49,'sms','in-48','+12125550108','43','','','','2027-02-01 17:00:00','done',0,0,'',NULL,0);
INSERT INTO "notifications_inboundmessage" VALUES(50,'sms','in-49','+12125550105','NAME Harry','','','','2027-02-01 17:00:00','pending',0,0,'',NULL,0);
CREATE TABLE "notifications_outboundmessage" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "channel" varchar(8) NOT NULL, "priority" smallint unsigned NOT NULL CHECK ("priority" >= 0), "intent" text NOT NULL CHECK ((JSON_VALID("intent") OR "intent" IS NULL)), "is_notice" bool NOT NULL, "in_reply_to" varchar(255) NOT NULL, "created_at" datetime NOT NULL, "status" varchar(12) NOT NULL, "due_at" datetime NULL, "attempts" integer unsigned NOT NULL CHECK ("attempts" >= 0), "error" varchar(100) NOT NULL, "body" text NOT NULL, "segments" smallint unsigned NOT NULL CHECK ("segments" >= 0), "receipt" text NOT NULL CHECK ((JSON_VALID("receipt") OR "receipt" IS NULL)), "provider_id" varchar(255) NOT NULL, "accepted_at" datetime NULL, "contact_id" bigint NOT NULL REFERENCES "notifications_contact" ("id") DEFERRABLE INITIALLY DEFERRED, "purged" bool NOT NULL, "spare_tries" smallint unsigned NOT NULL CHECK ("spare_tries" >= 0));
INSERT INTO "notifications_outboundmessage" VALUES(1,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Eve"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Eve.
Reply PRACTICE to play a bot now, NEW to open a table for friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-0','2027-02-01 15:00:00',1,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(2,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Flo"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Flo.
Reply PRACTICE to play a bot now, NEW to open a table for friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-1','2027-02-01 15:00:00',2,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(3,'sms',0,'{"opening": [{"name": "lobby.invitation", "facts": {"host": "Eve", "url": "http://mia.test/t/4ad0f5795a7a631e/", "table": {"code": "KRTZM", "strikes": 1, "turn_seconds": 43200.0, "house_rules": [], "likely_seconds": 75600.0}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 1}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 1, "seat_id": 1, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Eve has a seat for you at MiA!, the dice game of lies. Send JOIN KRTZM and your name to +12025550100 or play@mia.example.com. http://mia.test/t/4ad0f5795a7a631e/
1 strike, 12 hours a turn. Likely to last about 21 hours.
Host: forward the lines above to friends. The rest is for you. Reply BOT to seat a bot, and BEGIN to start.
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 1 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',5,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-2','2027-02-01 15:00:00',1,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(4,'sms',0,'{"opening": [{"name": "lobby.seated", "facts": {"names": ["Eve", "Flo"], "host": "Eve", "url": "http://mia.test/t/4ad0f5795a7a631e/", "table": {"code": "KRTZM", "strikes": 1, "turn_seconds": 43200.0, "house_rules": [], "likely_seconds": 75600.0}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 1}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 1, "seat_id": 2, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','You are in at KRTZM: Eve and Flo. 1 strike, 12 hours a turn. Likely to last about 21 hours. Eve will begin the game. http://mia.test/t/4ad0f5795a7a631e/
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 1 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',3,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-3','2027-02-01 15:00:00',2,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(5,'sms',1,'{"opening": [{"name": "lobby.joined", "facts": {"name": "Flo", "seats": 2, "table": {"code": "KRTZM", "strikes": 1, "turn_seconds": 43200.0, "house_rules": [], "likely_seconds": 75600.0}}}], "body": "nothing", "postscript": [], "table_id": 1, "seat_id": 1, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Flo sat down. That makes 2, for a game of about 21 hours. Reply BEGIN when everyone is here.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-4','2027-02-01 15:00:00',1,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(6,'sms',0,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 1, "seat_id": 1, "turn": 1, "step": "claim", "tried": []}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','The game is on. Your turn. You rolled 4-2. Reply 42, or any claim from 3-1 up, by Mon 10pm EST. Strikes (of 1): you 0, Flo 0.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 43200.0}','id-5','2027-02-01 15:00:00',1,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(7,'sms',1,'{"opening": [], "body": "news", "postscript": [], "table_id": 1, "seat_id": 2, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','The game is on. Eve opens.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-6','2027-02-01 15:00:00',2,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(8,'sms',0,'{"opening": [], "body": "news", "postscript": [], "table_id": 1, "seat_id": 1, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','You claimed 2-1 (MiA!). Over to Flo.',1,'{"told_before": 2, "heard_before": 0, "seconds_left": 0}','id-7','2027-02-01 15:00:00',1,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(9,'sms',1,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 1, "seat_id": 2, "turn": 2, "step": "decide", "tried": []}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Eve claims 2-1 (MiA!). Your turn. Reply ROLL or CALL by Mon 10pm EST. Strikes (of 1): you 0, Eve 0.',1,'{"told_before": 2, "heard_before": 0, "seconds_left": 43200.0}','id-8','2027-02-01 15:00:00',2,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(10,'sms',0,'{"opening": [], "body": "news", "postscript": [], "table_id": 1, "seat_id": 2, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Good call: Eve''s 2-1 (MiA!) was 4-2. Strike 1 for them. Eve is out. You win! The last liar standing. Reply REMATCH to go again. Every roll and every lie: http://mia.test/t/4ad0f5795a7a631e/',2,'{"told_before": 3, "heard_before": 0, "seconds_left": 0}','id-9','2027-02-01 15:00:00',2,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(11,'sms',1,'{"opening": [], "body": "news", "postscript": [], "table_id": 1, "seat_id": 1, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Caught: Flo called your 2-1 (MiA!) and found 4-2. Strike 1 for you. You are out. Flo wins! Reply REMATCH to go again. Every roll and every lie: http://mia.test/t/4ad0f5795a7a631e/',2,'{"told_before": 3, "heard_before": 0, "seconds_left": 0}','id-10','2027-02-01 15:00:00',1,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(12,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Jo"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Jo.
Reply PRACTICE to play a bot now, NEW to open a table for friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-11','2027-02-01 15:00:00',3,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(13,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Ida"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Ida.
Reply PRACTICE to play a bot now, NEW to open a table for friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-12','2027-02-01 15:00:00',4,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(14,'sms',0,'{"opening": [{"name": "lobby.invitation", "facts": {"host": "Ida", "url": "http://mia.test/t/94661a59dc02bf31/", "table": {"code": "BDFGH", "strikes": 5, "turn_seconds": 43200.0, "house_rules": [], "likely_seconds": 378000.0}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 5}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 2, "seat_id": 3, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Ida has a seat for you at MiA!, the dice game of lies. Send JOIN BDFGH and your name to +12025550100 or play@mia.example.com. http://mia.test/t/94661a59dc02bf31/
5 strikes, 12 hours a turn. Likely to last about 4 days.
Host: forward the lines above to friends. The rest is for you. Reply BOT to seat a bot, and BEGIN to start.
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 5 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',4,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-13','2027-02-01 15:00:00',4,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(15,'sms',0,'{"opening": [{"name": "lobby.seated", "facts": {"names": ["Ida", "Jo"], "host": "Ida", "url": "http://mia.test/t/94661a59dc02bf31/", "table": {"code": "BDFGH", "strikes": 5, "turn_seconds": 43200.0, "house_rules": [], "likely_seconds": 378000.0}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 5}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 2, "seat_id": 4, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','You are in at BDFGH: Ida and Jo. 5 strikes, 12 hours a turn. Likely to last about 4 days. Ida will begin the game. http://mia.test/t/94661a59dc02bf31/
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 5 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',3,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-14','2027-02-01 15:00:00',3,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(16,'sms',1,'{"opening": [{"name": "lobby.joined", "facts": {"name": "Jo", "seats": 2, "table": {"code": "BDFGH", "strikes": 5, "turn_seconds": 43200.0, "house_rules": [], "likely_seconds": 378000.0}}}], "body": "nothing", "postscript": [], "table_id": 2, "seat_id": 3, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Jo sat down. That makes 2, for a game of about 4 days. Reply BEGIN when everyone is here.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-15','2027-02-01 15:00:00',4,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(17,'sms',0,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 2, "seat_id": 3, "turn": 1, "step": "claim", "tried": []}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','The game is on. Your turn. You rolled 6-2. Reply 62, or any claim from 3-1 up, by Mon 10pm EST. Strikes (of 5): you 0, Jo 0.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 43200.0}','id-16','2027-02-01 15:00:00',4,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(18,'sms',1,'{"opening": [], "body": "news", "postscript": [], "table_id": 2, "seat_id": 4, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','The game is on. Ida opens.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-17','2027-02-01 15:00:00',3,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(19,'sms',0,'{"opening": [{"name": "preferences.zone", "facts": {"zone": "Asia/Tokyo", "now": "Tue 12am", "night": null, "weekends": false}}], "body": "nothing", "postscript": [], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','You are on Tokyo time, where it is Tue 12am.',1,'{}','id-18','2027-02-01 15:00:00',3,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(20,'sms',0,'{"opening": [{"name": "preferences.quiet", "facts": {"zone": "Asia/Tokyo", "is_guess": false, "night": ["10pm", "7am"], "weekends": false}}], "body": "nothing", "postscript": [], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 15:00:00','accepted',NULL,1,'','Quiet 10pm to 7am, Tokyo time. No texts then, and your clock stops.',1,'{}','id-19','2027-02-01 15:00:00',3,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(21,'sms',0,'{"opening": [], "body": "news", "postscript": [], "table_id": 2, "seat_id": 3, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','You claimed 4-1. Over to Jo.',1,'{"told_before": 2, "heard_before": 0, "seconds_left": 0}','id-20','2027-02-01 17:00:00',4,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(22,'sms',1,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 2, "seat_id": 4, "turn": 2, "step": "decide", "tried": []}',0,'','2027-02-01 17:00:00','postponed','2027-02-01 22:00:00',0,'','',0,'{}','',NULL,3,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(23,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Ann"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Ann.
Reply PRACTICE to play a bot now, NEW to open a table for friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-21','2027-02-01 17:00:00',5,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(24,'email',0,'{"subject": {"name": "notices.question_subject", "facts": {}}, "body": {"name": "notices.did_you_send", "facts": {"summary": "NAME Bo"}}, "topic": "confirm:17", "despite_opt_out": false}',1,'','2027-02-01 17:00:00','accepted',NULL,1,'','Someone wrote to MiA! from this address and asked for: NAME Bo

In a game of liars, we check. If that was you, reply YES to this email and it goes ahead. From then on, just reply to any email of ours and we will not need to ask.

If it was not you, do nothing, and nothing will happen.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/ls73sjrx6pevwiugoarc/',0,'{}','id-22','2027-02-01 17:00:00',6,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(25,'email',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Bo"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "UTC", "by_text": false}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.

Your name is now Bo.

Reply PRACTICE to play a bot now, NEW to open a table for friends, or JOIN and a friend''s code. RULES explains.

We have assumed that you are on UTC time. If not, reply ZONE and your city, like ZONE Berlin. Is this a work mailbox? Reply QUIET WEEKENDS, and your clock stops for those.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/ls73sjrx6pevwiugoarc/',0,'{}','id-23','2027-02-01 17:00:00',6,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(26,'sms',0,'{"opening": [{"name": "lobby.invitation", "facts": {"host": "Ann", "url": "http://mia.test/t/9feda8c0c201492b/", "table": {"code": "PLMNW", "strikes": 2, "turn_seconds": 43200.0, "house_rules": ["ties", "exact"], "likely_seconds": 151200.0}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 2}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 3, "seat_id": 5, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Ann has a seat for you at MiA!, the dice game of lies. Send JOIN PLMNW and your name to +12025550100 or play@mia.example.com. http://mia.test/t/9feda8c0c201492b/
2 strikes, 12 hours a turn, ties, exact. Likely to last about 2 days.
Host: forward the lines above to friends. The rest is for you. Reply BOT to seat a bot, and BEGIN to start.
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 2 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',5,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-24','2027-02-01 17:00:00',5,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(27,'email',0,'{"opening": [{"name": "lobby.seated", "facts": {"names": ["Ann", "Bo"], "host": "Ann", "url": "http://mia.test/t/9feda8c0c201492b/", "table": {"code": "PLMNW", "strikes": 2, "turn_seconds": 43200.0, "house_rules": ["ties", "exact"], "likely_seconds": 151200.0}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 2}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 3, "seat_id": 6, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','You are in at PLMNW: Ann and Bo. 2 strikes, 12 hours a turn, ties, exact. Likely to last about 2 days. Ann will begin the game. http://mia.test/t/9feda8c0c201492b/

1. Roll in secret, then claim more than the last claim, true or not.

2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 2 puts you out.

3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).

Dice stay secret unless called. When the game ends, every roll is published.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/ls73sjrx6pevwiugoarc/',0,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-26','2027-02-01 17:00:00',6,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(28,'sms',1,'{"opening": [{"name": "lobby.joined", "facts": {"name": "Bo", "seats": 2, "table": {"code": "PLMNW", "strikes": 2, "turn_seconds": 43200.0, "house_rules": ["ties", "exact"], "likely_seconds": 151200.0}}}], "body": "nothing", "postscript": [], "table_id": 3, "seat_id": 5, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Bo sat down. That makes 2, for a game of about 2 days. Reply BEGIN when everyone is here.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-25','2027-02-01 17:00:00',5,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(29,'sms',0,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 3, "seat_id": 5, "turn": 1, "step": "claim", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','The game is on. Your turn. You rolled 6-2. Reply 62, or any claim from 3-1 up, by Tue 12am EST. Strikes (of 2): you 0, Bo 0.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 43200.0}','id-27','2027-02-01 17:00:00',5,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(30,'email',1,'{"opening": [], "body": "news", "postscript": [], "table_id": 3, "seat_id": 6, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','The game is on. Ann opens.

Strikes (of 2): you 0, Ann 0.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/ls73sjrx6pevwiugoarc/',0,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-28','2027-02-01 17:00:00',6,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(31,'sms',0,'{"opening": [{"name": "talk.said", "facts": {}}], "body": "nothing", "postscript": [], "table_id": 3, "seat_id": 5, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Passed on.',1,'{"told_before": 2, "heard_before": 0, "seconds_left": 0}','id-29','2027-02-01 17:00:00',5,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(32,'email',1,'{"opening": [], "body": "remarks", "postscript": [], "table_id": 3, "seat_id": 6, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Ann says: "Trust me"

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/ls73sjrx6pevwiugoarc/',0,'{"told_before": 2, "heard_before": 0, "seconds_left": 0}','id-30','2027-02-01 17:00:00',6,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(33,'sms',0,'{"opening": [], "body": "news", "postscript": [], "table_id": 3, "seat_id": 5, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','You claimed 5-2. Over to Bo.',1,'{"told_before": 2, "heard_before": 1, "seconds_left": 0}','id-31','2027-02-01 17:00:00',5,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(34,'email',1,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 3, "seat_id": 6, "turn": 2, "step": "decide", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Ann claims 5-2. Your turn. Reply ROLL or CALL by Tue 5am UTC.

Strikes (of 2): you 0, Ann 0.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/ls73sjrx6pevwiugoarc/',0,'{"told_before": 2, "heard_before": 1, "seconds_left": 43200.0}','id-32','2027-02-01 17:00:00',6,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(35,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Cy"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Cy.
Reply PRACTICE to play a bot now, NEW to open a table for friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-33','2027-02-01 17:00:00',7,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(36,'email',0,'{"subject": {"name": "notices.question_subject", "facts": {}}, "body": {"name": "notices.did_you_send", "facts": {"summary": "NAME Dee"}}, "topic": "confirm:25", "despite_opt_out": false}',1,'','2027-02-01 17:00:00','accepted',NULL,1,'','Someone wrote to MiA! from this address and asked for: NAME Dee

In a game of liars, we check. If that was you, reply YES to this email and it goes ahead. From then on, just reply to any email of ours and we will not need to ask.

If it was not you, do nothing, and nothing will happen.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/knhx5aalzkuwyo5lc3mp/',0,'{}','id-34','2027-02-01 17:00:00',8,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(37,'email',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Dee"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "UTC", "by_text": false}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.

Your name is now Dee.

Reply PRACTICE to play a bot now, NEW to open a table for friends, or JOIN and a friend''s code. RULES explains.

We have assumed that you are on UTC time. If not, reply ZONE and your city, like ZONE Berlin. Is this a work mailbox? Reply QUIET WEEKENDS, and your clock stops for those.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/knhx5aalzkuwyo5lc3mp/',0,'{}','id-35','2027-02-01 17:00:00',8,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(38,'sms',0,'{"opening": [{"name": "lobby.invitation", "facts": {"host": "Cy", "url": "http://mia.test/t/dad9b40abc495df0/", "table": {"code": "VXZQJ", "strikes": 2, "turn_seconds": 43200.0, "house_rules": [], "likely_seconds": 151200.0}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 2}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 4, "seat_id": 7, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Cy has a seat for you at MiA!, the dice game of lies. Send JOIN VXZQJ and your name to +12025550100 or play@mia.example.com. http://mia.test/t/dad9b40abc495df0/
2 strikes, 12 hours a turn. Likely to last about 2 days.
Host: forward the lines above to friends. The rest is for you. Reply BOT to seat a bot, and BEGIN to start.
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 2 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',4,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-36','2027-02-01 17:00:00',7,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(39,'email',0,'{"opening": [{"name": "lobby.seated", "facts": {"names": ["Cy", "Dee"], "host": "Cy", "url": "http://mia.test/t/dad9b40abc495df0/", "table": {"code": "VXZQJ", "strikes": 2, "turn_seconds": 43200.0, "house_rules": [], "likely_seconds": 151200.0}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 2}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 4, "seat_id": 8, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','You are in at VXZQJ: Cy and Dee. 2 strikes, 12 hours a turn. Likely to last about 2 days. Cy will begin the game. http://mia.test/t/dad9b40abc495df0/

1. Roll in secret, then claim more than the last claim, true or not.

2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 2 puts you out.

3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).

Dice stay secret unless called. When the game ends, every roll is published.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/knhx5aalzkuwyo5lc3mp/',0,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-38','2027-02-01 17:00:00',8,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(40,'sms',1,'{"opening": [{"name": "lobby.joined", "facts": {"name": "Dee", "seats": 2, "table": {"code": "VXZQJ", "strikes": 2, "turn_seconds": 43200.0, "house_rules": [], "likely_seconds": 151200.0}}}], "body": "nothing", "postscript": [], "table_id": 4, "seat_id": 7, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Dee sat down. That makes 2, for a game of about 2 days. Reply BEGIN when everyone is here.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-37','2027-02-01 17:00:00',7,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(41,'sms',0,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 4, "seat_id": 7, "turn": 1, "step": "claim", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','The game is on. Your turn. You rolled 3-3. Reply 33, or any claim from 3-1 up, by Tue 12am EST. Strikes (of 2): you 0, Dee 0.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 43200.0}','id-39','2027-02-01 17:00:00',7,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(42,'email',1,'{"opening": [], "body": "news", "postscript": [], "table_id": 4, "seat_id": 8, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','The game is on. Cy opens.

Strikes (of 2): you 0, Cy 0.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/knhx5aalzkuwyo5lc3mp/',0,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-40','2027-02-01 17:00:00',8,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(43,'sms',0,'{"opening": [], "body": "news", "postscript": [], "table_id": 4, "seat_id": 7, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','You claimed 3-1. Over to Dee.',1,'{"told_before": 2, "heard_before": 0, "seconds_left": 0}','id-41','2027-02-01 17:00:00',7,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(44,'email',1,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 4, "seat_id": 8, "turn": 2, "step": "decide", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Cy claims 3-1. Your turn. Reply ROLL or CALL by Tue 5am UTC.

Strikes (of 2): you 0, Cy 0.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/knhx5aalzkuwyo5lc3mp/',0,'{"told_before": 2, "heard_before": 0, "seconds_left": 43200.0}','id-42','2027-02-01 17:00:00',8,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(45,'email',0,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 4, "seat_id": 8, "turn": 2, "step": "claim", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Cy claims 3-1. Your turn.

Strikes (of 2): you 0, Cy 0.

Your dice are below, far enough down to stay out of inbox previews and away from anyone reading over your shoulder. The other players see them only if somebody calls, or once the game is over.

You rolled 4-1. Reply 41, or any claim from 3-2 up, by Tue 5am UTC.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/knhx5aalzkuwyo5lc3mp/',0,'{"told_before": 3, "heard_before": 0, "seconds_left": 43200.0}','id-43','2027-02-01 17:00:00',8,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(46,'email',0,'{"subject": {"name": "notices.question_subject", "facts": {}}, "body": {"name": "notices.did_you_send", "facts": {"summary": "NAME Mo"}}, "topic": "confirm:32", "despite_opt_out": false}',1,'','2027-02-01 17:00:00','accepted',NULL,1,'','Someone wrote to MiA! from this address and asked for: NAME Mo

In a game of liars, we check. If that was you, reply YES to this email and it goes ahead. From then on, just reply to any email of ours and we will not need to ask.

If it was not you, do nothing, and nothing will happen.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/ucdudoy7pnvmjmrgk3yq/',0,'{}','id-44','2027-02-01 17:00:00',9,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(47,'email',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Mo"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "UTC", "by_text": false}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.

Your name is now Mo.

Reply PRACTICE to play a bot now, NEW to open a table for friends, or JOIN and a friend''s code. RULES explains.

We have assumed that you are on UTC time. If not, reply ZONE and your city, like ZONE Berlin. Is this a work mailbox? Reply QUIET WEEKENDS, and your clock stops for those.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/ucdudoy7pnvmjmrgk3yq/',0,'{}','id-45','2027-02-01 17:00:00',9,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(48,'email',0,'{"opening": [{"name": "lobby.invitation", "facts": {"host": "Mo", "url": "http://mia.test/t/fb286210e962d43e/", "table": {"code": "HRXMT", "strikes": 2, "turn_seconds": 43200.0, "house_rules": ["autoplay"], "likely_seconds": 151200.0}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 2}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 5, "seat_id": 9, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Mo has a seat for you at MiA!, the dice game of lies. Send JOIN HRXMT and your name to +12025550100 or play@mia.example.com. http://mia.test/t/fb286210e962d43e/

2 strikes, 12 hours a turn, autoplay. Likely to last about 2 days.

Host: forward the lines above to friends. The rest is for you. Reply BOT to seat a bot, and BEGIN to start.

1. Roll in secret, then claim more than the last claim, true or not.

2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 2 puts you out.

3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).

Dice stay secret unless called. When the game ends, every roll is published.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/ucdudoy7pnvmjmrgk3yq/',0,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-46','2027-02-01 17:00:00',9,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(49,'sms',0,'{"opening": [{"name": "lobby.seated", "facts": {"names": ["Mo", "Flo"], "host": "Mo", "url": "http://mia.test/t/fb286210e962d43e/", "table": {"code": "HRXMT", "strikes": 2, "turn_seconds": 43200.0, "house_rules": ["autoplay"], "likely_seconds": 151200.0}}}], "body": "nothing", "postscript": [{"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 5, "seat_id": 10, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','You are in at HRXMT: Mo and Flo. 2 strikes, 12 hours a turn, autoplay. Likely to last about 2 days. Mo will begin the game. http://mia.test/t/fb286210e962d43e/
Dice stay secret unless called. When the game ends, every roll is published.',2,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-47','2027-02-01 17:00:00',2,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(50,'email',1,'{"opening": [{"name": "lobby.joined", "facts": {"name": "Flo", "seats": 2, "table": {"code": "HRXMT", "strikes": 2, "turn_seconds": 43200.0, "house_rules": ["autoplay"], "likely_seconds": 151200.0}}}], "body": "nothing", "postscript": [], "table_id": 5, "seat_id": 9, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Flo sat down. That makes 2, for a game of about 2 days. Reply BEGIN when everyone is here.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/ucdudoy7pnvmjmrgk3yq/',0,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-48','2027-02-01 17:00:00',9,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(51,'email',0,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 5, "seat_id": 9, "turn": 1, "step": "claim", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','The game is on. Your turn.

Strikes (of 2): you 0, Flo 0.

Your dice are below, far enough down to stay out of inbox previews and away from anyone reading over your shoulder. The other players see them only if somebody calls, or once the game is over.

You rolled 1-1. Reply 11, or any claim from 3-1 up, by Tue 5am UTC.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/ucdudoy7pnvmjmrgk3yq/',0,'{"told_before": 0, "heard_before": 0, "seconds_left": 43200.0}','id-50','2027-02-01 17:00:00',9,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(52,'sms',1,'{"opening": [], "body": "news", "postscript": [], "table_id": 5, "seat_id": 10, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','The game is on. Mo opens.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-49','2027-02-01 17:00:00',2,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(53,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Gus"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Gus.
Reply PRACTICE to play a bot now, NEW to open a table for friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-51','2027-02-01 17:00:00',10,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(54,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Hal"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Hal.
Reply PRACTICE to play a bot now, NEW to open a table for friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-52','2027-02-01 17:00:00',11,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(55,'sms',0,'{"opening": [{"name": "lobby.invitation", "facts": {"host": "Gus", "url": "http://mia.test/t/b31e618ca4732877/", "table": {"code": "JTVHK", "strikes": 5, "turn_seconds": 43200.0, "house_rules": [], "likely_seconds": 378000.0}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 5}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 6, "seat_id": 11, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Gus has a seat for you at MiA!, the dice game of lies. Send JOIN JTVHK and your name to +12025550100 or play@mia.example.com. http://mia.test/t/b31e618ca4732877/
5 strikes, 12 hours a turn. Likely to last about 4 days.
Host: forward the lines above to friends. The rest is for you. Reply BOT to seat a bot, and BEGIN to start.
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 5 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',4,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-53','2027-02-01 17:00:00',10,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(56,'sms',0,'{"opening": [{"name": "lobby.seated", "facts": {"names": ["Gus", "Hal"], "host": "Gus", "url": "http://mia.test/t/b31e618ca4732877/", "table": {"code": "JTVHK", "strikes": 5, "turn_seconds": 43200.0, "house_rules": [], "likely_seconds": 378000.0}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 5}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 6, "seat_id": 12, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','You are in at JTVHK: Gus and Hal. 5 strikes, 12 hours a turn. Likely to last about 4 days. Gus will begin the game. http://mia.test/t/b31e618ca4732877/
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 5 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',3,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-54','2027-02-01 17:00:00',11,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(57,'sms',1,'{"opening": [{"name": "lobby.joined", "facts": {"name": "Hal", "seats": 2, "table": {"code": "JTVHK", "strikes": 5, "turn_seconds": 43200.0, "house_rules": [], "likely_seconds": 378000.0}}}], "body": "nothing", "postscript": [], "table_id": 6, "seat_id": 11, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Hal sat down. That makes 2, for a game of about 4 days. Reply BEGIN when everyone is here.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-55','2027-02-01 17:00:00',10,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(58,'sms',0,'{"opening": [{"name": "practice.begun", "facts": {"bot": "Tally", "level": "steady"}}], "body": "prompt", "postscript": [], "table_id": 7, "seat_id": 13, "turn": 1, "step": "claim", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Practice against Tally (steady). Stuck? Send HINT.
Your turn. You rolled 6-1. Reply 61, or any claim from 3-1 up. Strikes (of 5): you 0, Tally 0.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0.0}','id-56','2027-02-01 17:00:00',1,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(59,'sms',0,'{"opening": [{"name": "accounts.link", "facts": {"link": "http://mia.test/in/bpzipmyf32puas5axriq", "minutes": 30}}], "body": "nothing", "postscript": [], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Your key to MiA! on the web. It works once, for 30 minutes. Share it with nobody: http://mia.test/in/bpzipmyf32puas5axriq',1,'{}','id-57','2027-02-01 17:00:00',5,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(60,'email',0,'{"subject": {"name": "notices.question_subject", "facts": {}}, "body": {"name": "notices.did_you_send", "facts": {"summary": "NEW 3 strikes"}}, "topic": "confirm:43", "despite_opt_out": false}',1,'','2027-02-01 17:00:00','accepted',NULL,1,'','Someone wrote to MiA! from this address and asked for: NEW 3 strikes

In a game of liars, we check. If that was you, reply YES to this email and it goes ahead. From then on, just reply to any email of ours and we will not need to ask.

If it was not you, do nothing, and nothing will happen.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/lavwu4ds67qczoy6jksd/',0,'{}','id-58','2027-02-01 17:00:00',12,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(61,'email',0,'{"subject": {"name": "waitlist.confirm_subject", "facts": {}}, "body": {"name": "waitlist.confirm", "facts": {"link": "http://mia.test/confirm/tx2rh6esavo3rjnk6ige/", "days": 7, "returning": false}}, "topic": "", "despite_opt_out": false}',1,'','2027-02-01 17:00:00','accepted',NULL,1,'','Someone claims that this address wants to play MiA!, the dice game of lies. Naturally, we want proof.

If it was you, open this link and press the button: http://mia.test/confirm/tx2rh6esavo3rjnk6ige/

The link is good for 7 days. If it was not you, do nothing, and you will not be signed up.

-- 
MiA!: honest dice, dishonest players. Unsubscribe: http://mia.test/unsubscribe/vew363k4sch6up3uskta/',0,'{}','id-59','2027-02-01 17:00:00',13,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(62,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Kit"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Kit.
Reply PRACTICE to play a bot now, NEW to open a table for friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-60','2027-02-01 17:00:00',14,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(63,'sms',0,'{"opening": [{"name": "welcome.stranger", "facts": {}}, {"name": "names.set", "facts": {"name": "Lu"}}], "body": "guide", "postscript": [{"name": "welcome.zone", "facts": {"zone": "America/New_York", "by_text": true}}, {"name": "welcome.carrier_notice", "facts": {}}], "table_id": null, "seat_id": null, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Welcome to MiA!, where the dice are honest and the players are not.
Your name is now Lu.
Reply PRACTICE to play a bot now, NEW to open a table for friends, or JOIN and a friend''s code. RULES explains.
We guess you are on New York time. If not, reply ZONE and your city.
MiA! texts: frequency varies. Msg & data rates may apply. STOP opts out, HELP for help.',3,'{}','id-61','2027-02-01 17:00:00',15,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(64,'sms',0,'{"opening": [{"name": "lobby.invitation", "facts": {"host": "Kit", "url": "http://mia.test/t/769eb6850362aaf4/", "table": {"code": "GKXCR", "strikes": 2, "turn_seconds": 43200.0, "house_rules": [], "likely_seconds": 151200.0}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 2}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 8, "seat_id": 15, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Kit has a seat for you at MiA!, the dice game of lies. Send JOIN GKXCR and your name to +12025550100 or play@mia.example.com. http://mia.test/t/769eb6850362aaf4/
2 strikes, 12 hours a turn. Likely to last about 2 days.
Host: forward the lines above to friends. The rest is for you. Reply BOT to seat a bot, and BEGIN to start.
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 2 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',4,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-62','2027-02-01 17:00:00',14,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(65,'sms',0,'{"opening": [{"name": "lobby.seated", "facts": {"names": ["Kit", "Lu"], "host": "Kit", "url": "http://mia.test/t/769eb6850362aaf4/", "table": {"code": "GKXCR", "strikes": 2, "turn_seconds": 43200.0, "house_rules": [], "likely_seconds": 151200.0}}}], "body": "nothing", "postscript": [{"name": "help.three_lines", "facts": {"strikes": 2}}, {"name": "lobby.rolls_are_published", "facts": {}}], "table_id": 8, "seat_id": 16, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','You are in at GKXCR: Kit and Lu. 2 strikes, 12 hours a turn. Likely to last about 2 days. Kit will begin the game. http://mia.test/t/769eb6850362aaf4/
1. Roll in secret, then claim more than the last claim, true or not.
2. Doubt a claim? CALL. Whoever was wrong takes a strike, and 2 puts you out.
3. Low to high: 3-1 up to 6-5, then doubles, then 2-1 (MiA!).
Dice stay secret unless called. When the game ends, every roll is published.',3,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-63','2027-02-01 17:00:00',15,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(66,'sms',1,'{"opening": [{"name": "lobby.joined", "facts": {"name": "Lu", "seats": 2, "table": {"code": "GKXCR", "strikes": 2, "turn_seconds": 43200.0, "house_rules": [], "likely_seconds": 151200.0}}}], "body": "nothing", "postscript": [], "table_id": 8, "seat_id": 15, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','Lu sat down. That makes 2, for a game of about 2 days. Reply BEGIN when everyone is here.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-64','2027-02-01 17:00:00',14,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(67,'sms',0,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 8, "seat_id": 15, "turn": 1, "step": "claim", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','The game is on. Your turn. You rolled 4-2. Reply 42, or any claim from 3-1 up, by Tue 12am EST. Strikes (of 2): you 0, Lu 0.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 43200.0}','id-65','2027-02-01 17:00:00',14,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(68,'sms',1,'{"opening": [], "body": "news", "postscript": [], "table_id": 8, "seat_id": 16, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','accepted',NULL,1,'','The game is on. Kit opens.',1,'{"told_before": 0, "heard_before": 0, "seconds_left": 0}','id-66','2027-02-01 17:00:00',15,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(69,'email',0,'{"subject": {"name": "waitlist.confirm_subject", "facts": {}}, "body": {"name": "waitlist.confirm", "facts": {"link": "http://mia.test/confirm/zlkzjpmomhkqa7pbuq4j/", "days": 7, "returning": false}}, "topic": "", "despite_opt_out": false}',1,'','2027-02-01 17:00:00','ready',NULL,0,'','',0,'{}','',NULL,16,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(70,'sms',0,'{"opening": [], "body": "news", "postscript": [], "table_id": 8, "seat_id": 15, "turn": null, "step": "", "tried": []}',0,'','2027-02-01 17:00:00','ready',NULL,0,'','',0,'{}','',NULL,14,0,0);
INSERT INTO "notifications_outboundmessage" VALUES(71,'sms',1,'{"opening": [], "body": "prompt", "postscript": [], "table_id": 8, "seat_id": 16, "turn": 2, "step": "decide", "tried": []}',0,'','2027-02-01 17:00:00','ready',NULL,0,'','',0,'{}','',NULL,15,0,0);
CREATE TABLE "notifications_replytoken" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "token" varchar(20) NOT NULL UNIQUE, "topic" varchar(64) NOT NULL, "turn" integer unsigned NULL CHECK ("turn" >= 0), "contact_id" bigint NOT NULL REFERENCES "notifications_contact" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "notifications_replytoken" VALUES(1,'cq3t53mwxvemh5eslwei','confirm:17',NULL,6);
INSERT INTO "notifications_replytoken" VALUES(2,'56qh6y4gzkqzr7rog6lu','',NULL,6);
INSERT INTO "notifications_replytoken" VALUES(3,'zzu3426g2lkbhikauntd','table:3',NULL,6);
INSERT INTO "notifications_replytoken" VALUES(4,'gyp6nf374f6tembxgaos','table:3',NULL,6);
INSERT INTO "notifications_replytoken" VALUES(5,'v3in74atwrpdczfgp47p','table:3',NULL,6);
INSERT INTO "notifications_replytoken" VALUES(6,'psedzpe5emb32n5fh67k','table:3',2,6);
INSERT INTO "notifications_replytoken" VALUES(7,'5pwlerym6kyfnhbuv56o','confirm:25',NULL,8);
INSERT INTO "notifications_replytoken" VALUES(8,'izja4t6vlpqrsprvm7do','',NULL,8);
INSERT INTO "notifications_replytoken" VALUES(9,'ikl2gv2wtxcjqzxwyo7c','table:4',NULL,8);
INSERT INTO "notifications_replytoken" VALUES(10,'2iavfwoagoqbqj42valz','table:4',NULL,8);
INSERT INTO "notifications_replytoken" VALUES(11,'bbqyfs64zgdyayx2wymj','table:4',2,8);
INSERT INTO "notifications_replytoken" VALUES(12,'ciza4aipeckegcnexjxf','table:4',2,8);
INSERT INTO "notifications_replytoken" VALUES(13,'3alwvg4igfr7am4wwt7q','confirm:32',NULL,9);
INSERT INTO "notifications_replytoken" VALUES(14,'iryw6s4eibmp5fqgeqyz','',NULL,9);
INSERT INTO "notifications_replytoken" VALUES(15,'twvju7tjtwltbphd5ajd','table:5',NULL,9);
INSERT INTO "notifications_replytoken" VALUES(16,'uyyok6s2s4joqqehcihv','table:5',NULL,9);
INSERT INTO "notifications_replytoken" VALUES(17,'vwb3tl645n54pducoxba','table:5',1,9);
INSERT INTO "notifications_replytoken" VALUES(18,'6n5xhxp5fpufrnxpr2fh','confirm:43',NULL,12);
INSERT INTO "notifications_replytoken" VALUES(19,'5r5yqvphxc4uzl2trxdt','',NULL,13);
CREATE TABLE "notifications_sendingpace" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "channel" varchar(8) NOT NULL UNIQUE, "next_slot" datetime NOT NULL);
CREATE TABLE "notifications_skippedtime" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "span" bigint NOT NULL);
CREATE TABLE "practice_practicegame" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "level" varchar(16) NOT NULL, "seed" varchar(64) NOT NULL, "events" text NOT NULL CHECK ((JSON_VALID("events") OR "events" IS NULL)), "between_rounds" bool NOT NULL, "coached" bool NOT NULL, "played_at" datetime NOT NULL);
INSERT INTO "practice_practicegame" VALUES(1,'steady','seed-7','[{"kind": "opened", "seat": 0}, {"kind": "rolled", "seat": 0, "dice": "6-5"}]',1,0,'2027-02-01 17:00:00');
CREATE TABLE "simulator_device" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "channel" varchar(8) NOT NULL, "address" varchar(254) NOT NULL, "owner" varchar(16) NOT NULL, CONSTRAINT "one_device_an_address" UNIQUE ("address", "channel"));
CREATE TABLE "simulator_message" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "typed" bool NOT NULL, "at" datetime NOT NULL, "text" text NOT NULL, "subject" text NOT NULL, "html" text NOT NULL, "reply_to" varchar(254) NOT NULL, "headers" text NOT NULL CHECK ((JSON_VALID("headers") OR "headers" IS NULL)), "device_id" bigint NOT NULL REFERENCES "simulator_device" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "waitlist_entry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(20) NOT NULL UNIQUE, "signed_up_at" datetime NOT NULL, "link_sent_at" datetime NOT NULL, "confirmed_at" datetime NULL, "invited_at" datetime NULL, "contact_id" bigint NOT NULL UNIQUE REFERENCES "notifications_contact" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "only_the_confirmed_are_invited" CHECK (("invited_at" IS NULL OR "confirmed_at" IS NOT NULL)));
INSERT INTO "waitlist_entry" VALUES(1,'tx2rh6esavo3rjnk6ige','2027-02-01 17:00:00','2027-02-01 17:00:00',NULL,NULL,13);
INSERT INTO "waitlist_entry" VALUES(2,'zlkzjpmomhkqa7pbuq4j','2027-02-01 17:00:00','2027-02-01 17:00:00',NULL,NULL,16);
CREATE INDEX "notifications_alert_raised_at_2a290691" ON "notifications_alert" ("raised_at");
CREATE INDEX "notifications_allowance_renews_at_d164da5a" ON "notifications_allowance" ("renews_at");
CREATE INDEX "notifications_replytoken_contact_id_9f1e1a53" ON "notifications_replytoken" ("contact_id");
CREATE INDEX "notifications_alias_contact_id_9c020477" ON "notifications_alias" ("contact_id");
CREATE INDEX "tables_due" ON "games_table" ("due_at") WHERE "due_at" IS NOT NULL;
CREATE UNIQUE INDEX "one_open_table_a_code" ON "games_table" ("code") WHERE "finished_at" IS NULL;
CREATE INDEX "games_player_preferred_contact_id_51fcf346" ON "games_player" ("preferred_contact_id");
CREATE UNIQUE INDEX "games_player_muted_from_player_id_to_player_id_b70f11b9_uniq" ON "games_player_muted" ("from_player_id", "to_player_id");
CREATE INDEX "games_player_muted_from_player_id_e919209b" ON "games_player_muted" ("from_player_id");
CREATE INDEX "games_player_muted_to_player_id_fb2946db" ON "games_player_muted" ("to_player_id");
CREATE INDEX "games_playercontact_player_id_338eca1f" ON "games_playercontact" ("player_id");
CREATE INDEX "games_table_host_id_24f1d9b9" ON "games_table" ("host_id");
CREATE INDEX "seats_by_player" ON "games_seat" ("player_id", "active");
CREATE INDEX "games_remark_speaker_id_3d021026" ON "games_remark" ("speaker_id");
CREATE INDEX "accounts_secondseat_player_id_049e7a48" ON "accounts_secondseat" ("player_id");
CREATE INDEX "accounts_signinlink_expires_at_9760952b" ON "accounts_signinlink" ("expires_at");
CREATE INDEX "accounts_signinlink_sent_to_id_50ce6914" ON "accounts_signinlink" ("sent_to_id");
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
CREATE INDEX "notifications_inboundmessage_held_for_id_7f6ecc45" ON "notifications_inboundmessage" ("held_for_id");
CREATE INDEX "inbox_by_sender" ON "notifications_inboundmessage" ("status", "sender");
CREATE INDEX "inbox_to_purge" ON "notifications_inboundmessage" ("status", "received_at") WHERE NOT "purged";
CREATE INDEX "outbox_queue" ON "notifications_outboundmessage" ("status", "channel", "priority", "id");
CREATE INDEX "outbox_due" ON "notifications_outboundmessage" ("due_at") WHERE "due_at" IS NOT NULL;
CREATE INDEX "outbox_by_contact" ON "notifications_outboundmessage" ("contact_id", "status");
CREATE INDEX "outbox_by_provider_id" ON "notifications_outboundmessage" ("provider_id");
CREATE INDEX "outbox_to_purge" ON "notifications_outboundmessage" ("status", "created_at") WHERE NOT "purged";
CREATE INDEX "practice_practicegame_played_at_8a47f554" ON "practice_practicegame" ("played_at");
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
CREATE INDEX "simulator_message_device_id_7458495a" ON "simulator_message" ("device_id");
CREATE INDEX "waitlist_entry_confirmed_at_175612b9" ON "waitlist_entry" ("confirmed_at");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',29);
INSERT INTO "sqlite_sequence" VALUES('games_seat',16);
INSERT INTO "sqlite_sequence" VALUES('games_remark',1);
INSERT INTO "sqlite_sequence" VALUES('games_tableevent',23);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',0);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',34);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',136);
INSERT INTO "sqlite_sequence" VALUES('auth_group',0);
INSERT INTO "sqlite_sequence" VALUES('auth_user',0);
INSERT INTO "sqlite_sequence" VALUES('notifications_inboundmessage',50);
INSERT INTO "sqlite_sequence" VALUES('notifications_contact',16);
INSERT INTO "sqlite_sequence" VALUES('notifications_outboundmessage',71);
INSERT INTO "sqlite_sequence" VALUES('games_player',13);
INSERT INTO "sqlite_sequence" VALUES('games_playercontact',13);
INSERT INTO "sqlite_sequence" VALUES('games_table',8);
INSERT INTO "sqlite_sequence" VALUES('games_heartbeat',1);
INSERT INTO "sqlite_sequence" VALUES('notifications_allowance',12);
INSERT INTO "sqlite_sequence" VALUES('notifications_replytoken',19);
INSERT INTO "sqlite_sequence" VALUES('practice_practicegame',1);
INSERT INTO "sqlite_sequence" VALUES('accounts_signinlink',1);
INSERT INTO "sqlite_sequence" VALUES('waitlist_entry',2);
COMMIT;
