SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.alarms (
    kind text NOT NULL,
    subject text NOT NULL,
    raised_at double precision NOT NULL
);


CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


CREATE TABLE public.counters (
    name text NOT NULL,
    label text NOT NULL,
    minute integer NOT NULL,
    amount bigint NOT NULL
);


CREATE TABLE public.dailies (
    day date NOT NULL,
    fingerprint text NOT NULL,
    code text NOT NULL,
    bbbv integer NOT NULL,
    opening integer NOT NULL,
    grade text NOT NULL,
    tries integer NOT NULL,
    rejections json NOT NULL
);


CREATE TABLE public.entries (
    id bigint NOT NULL,
    mode text NOT NULL,
    week text NOT NULL,
    name text NOT NULL,
    ms integer NOT NULL,
    bbbv integer NOT NULL,
    key_hash text NOT NULL
);


CREATE SEQUENCE public.entries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.entries_id_seq OWNED BY public.entries.id;


CREATE TABLE public.heartbeats (
    name text NOT NULL,
    role text NOT NULL,
    started_at double precision NOT NULL,
    seen_at double precision NOT NULL,
    job text
);


CREATE TABLE public.pool (
    id bigint NOT NULL,
    mode text NOT NULL,
    code text NOT NULL,
    document text NOT NULL
);


CREATE SEQUENCE public.pool_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.pool_id_seq OWNED BY public.pool.id;


CREATE TABLE public.secrets (
    name text NOT NULL,
    value text NOT NULL
);


CREATE TABLE public.spent_tickets (
    signature text NOT NULL,
    expires_at double precision NOT NULL,
    entry_id bigint
);


ALTER TABLE ONLY public.entries ALTER COLUMN id SET DEFAULT nextval('public.entries_id_seq'::regclass);


ALTER TABLE ONLY public.pool ALTER COLUMN id SET DEFAULT nextval('public.pool_id_seq'::regclass);


INSERT INTO public.alembic_version VALUES ('0002');


INSERT INTO public.counters VALUES ('made', 'daily', 29969828, 20);
INSERT INTO public.counters VALUES ('rechecked', 'daily', 29969829, 6);
INSERT INTO public.counters VALUES ('rechecked', 'pool', 29969829, 11);
INSERT INTO public.counters VALUES ('handed_out', 'beginner-ng', 29969829, 1);
INSERT INTO public.counters VALUES ('made', 'daily', 29969829, 36);
INSERT INTO public.counters VALUES ('made', 'beginner-ng', 29969829, 5);
INSERT INTO public.counters VALUES ('made', 'intermediate-ng', 29969829, 4);
INSERT INTO public.counters VALUES ('made', 'expert-ng', 29969829, 4);
INSERT INTO public.counters VALUES ('made', 'beginner-hard', 29969829, 4);
INSERT INTO public.counters VALUES ('made', 'intermediate-hard', 29969829, 4);
INSERT INTO public.counters VALUES ('made', 'expert-hard', 29969829, 4);
INSERT INTO public.counters VALUES ('worker_boards', 'vm', 29969829, 58);
INSERT INTO public.counters VALUES ('worker_jobs', 'vm', 29969829, 15);


INSERT INTO public.dailies VALUES ('2026-11-01', 'de9aabb7bbc8a39ee52e56caa6d77ca6', 'ARAQAgoAgACAAAAgAAEjBjAwQJTJQpAAAAJAQAIEACQCRADUQAAA81481fe4', 70, 31, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-02', '20075a0f3ade0b0d2c4148626247b691', 'ARAQBAUFAAIQWKEABhAQACBDEgTACAAEggEQABQESAAMwIAIAAAAf45880e8', 76, 21, 'pair', 5, '{"unsolved": 1, "disagreement": 0, "easy": 2, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-03', '7525313d0699940a65603a4f52640baa', 'ARAQDQggACEKwECAABQCAAEQsEgEWhBAIBAAZFIAJAAIAAIBQAAA2d5f8598', 75, 54, 'pair', 9, '{"unsolved": 4, "disagreement": 0, "easy": 2, "opening": 0, "bbbv": 2, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-04', 'd945246a9283ecf768a70b2c3539360d', 'ARAQCQgAAICCIBIQwCABQCABAgFAUgQALgIICCAAQAGAhZQACgAAda189881', 78, 12, 'pair', 12, '{"unsolved": 5, "disagreement": 0, "easy": 4, "opening": 0, "bbbv": 2, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-05', '2a9eca18a9c98dc5c2dce0c096d4d241', 'ARAQCwQAAIAQAAFmAAAAYIgQIAAxgZZARCCIQrAAAIYggIAQAAAA7fd75e1c', 63, 49, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-06', '05ba67e7831d92c952ea35b85b06a12b', 'ARAQDAkICAEIMQSIAKBEoEABAAGMAqIECEBAJAgQAggAASAEAQAAb6f0a3d3', 61, 24, 'pair', 15, '{"unsolved": 7, "disagreement": 0, "easy": 4, "opening": 3, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-07', '63eaf60b74302a7007f2a4dbd69ba3d6', 'ARAQDAIYAIIUCAAGEAOEEEACFTAgUCAACgAgBAgABgQCSAAKIAAA220a9d10', 81, 25, 'pair', 4, '{"unsolved": 2, "disagreement": 0, "easy": 0, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-08', '623b51a8dd2fbf63a35786764aee3d73', 'ARAQBwuEgABgIAiAgQQEIgABBBBAAEICAEgRWAEIQAAgFgICLAAA838ee362', 65, 34, 'pair', 3, '{"unsolved": 0, "disagreement": 0, "easy": 1, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-09', '6f9b6be8860f17ee853109becffab99d', 'ARAQCwMmAFBEAAAoBQARCAACoABUBBCBBgBAQAAAIQpQZAQBAQAAa7d651ff', 80, 55, 'pair', 3, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-10', '05667eb689728e83ed4386589967a141', 'ARAQCwkAECBQAFkgKACwCEAEikACCEECVgYAIAABAAAJBGAACAAA9f150793', 73, 28, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-11', '3d7b2b9f04060f63ffa976a105063c3a', 'ARAQAw1QGAgIGAAkQCIAEQEIEAAEEMABIEKMAiAgKAIBAACMgAAA67e6ccfa', 54, 32, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-12', '993afc525605e2bebf231ba373087de4', 'ARAQAgNCAgCCgbSCBAAIhAASQQgwADBAggAhAQAAAQAYEYhAAAAAbb1818eb', 55, 28, 'pair', 4, '{"unsolved": 1, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-13', 'b6f8d4ba1f5086575bbe6a4b86db7f38', 'ARAQCwgQQBAAAyKjEpQAGAQAFAQABCAACAIQEggCAAhgIAANgQAA44358532', 59, 44, 'pair', 4, '{"unsolved": 0, "disagreement": 0, "easy": 3, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-14', 'f6da1ddb09a4032aa298977406fea341', 'ARAQAgkKiCABBBSAAEVAAAABkMAAEAAAwAcAQAAEcIIAMI2ACAAAcb2835de', 68, 15, 'pair', 7, '{"unsolved": 4, "disagreement": 0, "easy": 2, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-15', 'bbb802fc332798ef6ad8ab0bc56f2957', 'ARAQCQQAg02AAAQoQICIBhACRACIAuAAAEKAAAUEkkIAEQAAAAAA2dd6177a', 73, 47, 'pair', 33, '{"unsolved": 16, "disagreement": 0, "easy": 11, "opening": 3, "bbbv": 2, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-16', '46cb858635ef9784bfe7130c70200e50', 'ARAQDAwBABEigAAwgAEEiUAACCABAIISaAEDAIAqAAAAQQswCAAAc7618379', 76, 36, 'pair', 10, '{"unsolved": 5, "disagreement": 0, "easy": 3, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-17', '744428033809c3470fd6825c9366ce8e', 'ARAQDQpAQxQIIAKBgDOwAAQBIIAhAAAECICAAA4ICAiCBAAgBAAA891b6a11', 72, 33, 'pair', 6, '{"unsolved": 2, "disagreement": 0, "easy": 3, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-18', 'd964b31229d37e3a9ade2f77cd9d402c', 'ARAQDAlgQBA0AAABACEARAIEAEaAGCCBECMAGAICAAAUEgQPAAAA3227b94d', 57, 38, 'pair', 8, '{"unsolved": 4, "disagreement": 0, "easy": 2, "opening": 0, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-19', '7ce5df14dbdb15949316a40cc8c84424', 'ARAQBgRGAABCAIEIUAwAAUBABAAEhECAAEIAIIDQgSgkgiAADgAAdcdada63', 53, 32, 'pair', 15, '{"unsolved": 7, "disagreement": 0, "easy": 4, "opening": 2, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-20', '9962ac4278c14be34659c201220ec980', 'ARAQAw1lAQAwAIAAEMAACAwgBCAAEQZEVCAAAAGgQREgIIEMAAAA4d0ab240', 55, 25, 'pair', 3, '{"unsolved": 1, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-23', '04bde897af4afcd2fb9bda17d8fa4b02', 'ARAQAgsUAQBAAEBigEAQBIIAAYJJIQQhAcARMAgIBBAADABABAAAc5cf5c63', 70, 27, 'pair', 4, '{"unsolved": 3, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-24', 'f49048d250c0e33c3e10be355b527da0', 'ARAQCQ0AARADEKQEiABBCKBAGAiIoCAAIQAAQMLAAQABAECSAQAAd0a6709d', 67, 37, 'pair', 19, '{"unsolved": 10, "disagreement": 0, "easy": 6, "opening": 2, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-25', '62d504f98a144ad9fa2e8da4f9a91094', 'ARAQDQsEAByEACAAGQgAQVLlgAhAAgAABAAECUgsACQAAYAEAgAA8e7c3e99', 69, 66, 'pair', 3, '{"unsolved": 2, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-21', '4b81463482175456bc25a6bd94103b15', 'ARAQDAUMAAAACBAIKgQEQqIQQAAAOCEQQENQMDAAQAAAIAIAwwAA8a2d46c7', 53, 28, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-22', 'a1f51c123c2d56f7554bf15fdd73955e', 'ARAQBQtAAGoBAgICOSBAQAAQQAqRgQIgAAAEgLAAQAACIAGQoAAA459cf79f', 56, 21, 'pair', 2, '{"unsolved": 0, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-23', 'a67c63641fbd4fe1c7ed1d435cf0cd91', 'ARAQBQIEAAIGAChAigggABQIQAGBAKBAABAqwkA4AoCgAAAoBAAA50203580', 75, 37, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-24', 'b75c5275ad91def7714e51928f535785', 'ARAQCg1AAAFDgjGggEAAAEEAIIABQsgGMAEACSAQAECCwQAAgAAAcc65c775', 55, 43, 'pair', 2, '{"unsolved": 0, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-25', '8131919f4ff2b9cb2c2c1b7d1471d4ab', 'ARAQBQMDAAAEEEUiEAOEAqCCQgAKJAgAIAYAWAAFAAAUAgRIAAAA871d5f17', 69, 23, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-26', '1d8f7972a6adce210514140891550e14', 'ARAQCAIAAAEEgEggAC1AAIALCgICA8GAAACQACKkUAAAAQhmAAAA1acbad60', 69, 45, 'pair', 8, '{"unsolved": 3, "disagreement": 0, "easy": 1, "opening": 2, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-27', '4b85e407988465192074e02597f315fc', 'ARAQCwjBABDIAwQEC0mIECAAgEggAAIBFgQABABAAEgQASQAAQAA7c929d5c', 76, 47, 'pair', 5, '{"unsolved": 3, "disagreement": 0, "easy": 0, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-28', '17b9ebdb9d1f08ede1242e43ae495191', 'ARAQCgwQBEAJggoQAAYTAoUABAAggEQIAABAAQAgSQEQIBMFCAAAcdd48599', 71, 27, 'pair', 3, '{"unsolved": 1, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-29', 'c2e8fbf369b29311f87f070d9ad13f44', 'ARAQCwhACgrMBAAAREJgQEQIAAQCAAQAAIIEFAAAMgIECKSAMAAA5721a60f', 73, 52, 'pair', 3, '{"unsolved": 2, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-11-30', 'df2bab21e9706115039dee9daa615c36', 'ARAQCAlCASAiAqEEIEIQhBAQACABQBAAAGAiBCSAjDAiAQgAAAAA48740a4b', 68, 54, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-01', '40452837e51b2b87f5cfa54937c3b5ea', 'ARAQCgIAYASEWYQgBGAoAIASABEgUgAACAgUAAIwgAAAKIgACQAA592447eb', 60, 20, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-02', 'daede860d099dcd8afcd9de18afd54f4', 'ARAQCwoANAAChACAtABAIsUEhIABBJgEAEIAAQEAAIQBSEgCAAAAe416b9a0', 74, 40, 'pair', 5, '{"unsolved": 3, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-03', '25d97dcd1af47fbe8c676e1ef80055bc', 'ARAQCAQAAKQCggAJIGQSAQAgACAAAiIDEMESAARRAAAQYEIASQAAea7baa4f', 80, 51, 'pair', 6, '{"unsolved": 5, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-04', 'eb37bd84f7e7eef89b3d1ab4b15971ae', 'ARAQAwkAARBEAAAIBlABgCAsBoAApEQQgAGJAApEADkAACAAQgAA38ebeca4', 64, 57, 'pair', 4, '{"unsolved": 2, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-05', 'be827629d59fbf537e7ee2550cac2279', 'ARAQBAtgAABADAEgABBEAAJRAwM1JAQAAJAAAAhUICAEACAwkQAA2cd35352', 62, 31, 'pair', 7, '{"unsolved": 3, "disagreement": 0, "easy": 2, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-06', '685df5c9e8ed29cf8ba8f67d3d2525d3', 'ARAQCAOcAkQAggAAQsgIEoAAIIBAABBAUECgoQQEABChIAAEEAAA3ab35649', 78, 41, 'pair', 5, '{"unsolved": 1, "disagreement": 0, "easy": 2, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-07', '1c09850b99bd17eb7699daa60494bc7f', 'ARAQCQwQmAwAmCggBgAQAAhQIiAAYCAQITEAQIAAAoAAAqIAEgAA36f43f28', 68, 40, 'pair', 11, '{"unsolved": 9, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-08', '13a2e4e37769394fc32853e0fcc82c9b', 'ARAQAwwGABBCAACAAADBHggAAAEUDBAgAkAAQIAQYggISJWoAAAAebcf0f59', 76, 23, 'pair', 6, '{"unsolved": 2, "disagreement": 0, "easy": 3, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-09', '672271ebc45a455938e61e27640a3e39', 'ARAQBwQAYZABAIAAAMBQAiCBIEAQAAGEYJAEIAAgAiAAHINAWAAA10ef517c', 58, 50, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-10', 'da8a9abeb92d4c0915d4d7ec3838ed2b', 'ARAQCAQBAEgJAAAAFIkwpAgkAAAgASgCAgAIFQGUAgECgAwGAAAA528ccef1', 79, 29, 'pair', 4, '{"unsolved": 2, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-11', '4efedee9bfa391b1f9a070feca42f829', 'ARAQBANADACBQAQCAgQowQDEioFEAAAAAQQEQABCAAAREKQgFAAAc293006b', 67, 68, 'pair', 7, '{"unsolved": 0, "disagreement": 0, "easy": 5, "opening": 0, "bbbv": 1, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-12', '950bbacfdfc135390092004e453aa47d', 'ARAQCgQEgAFQAAAAgIBWgIEgIIQAIwgBGEAgQIQKABQAZAAEgQAA1be209f0', 69, 18, 'pair', 9, '{"unsolved": 5, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 2, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-13', 'fa9c9bba87d1f9f17460e628f6f56a34', 'ARAQDAYQEDAgAAAkAAEFhGASQwgACA4AJEMwACFQBgAAAIQACAAAc40cc6f1', 64, 38, 'pair', 3, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 2, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-14', '9e85e99fe7af19a8e8bd8d5684c806bd', 'ARAQCQjEgAIAYAAgQACCACuhBERAAiQIAEA4gAAAAsCQMCQAAAAA28dd58cd', 81, 50, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-15', '2020ea26f5392851746286fb119cf278', 'ARAQCwIhAIIAOhAAGEAMAAACIBIAAAgBiAhIAAkAABMJQBAeEgAAe7df02de', 56, 32, 'pair', 6, '{"unsolved": 0, "disagreement": 0, "easy": 4, "opening": 1, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-16', 'd782a187a5d68f81944f85efb01d8c66', 'ARAQCwsFISQaoQAMBRIYEQEAAAggEAAAGABEgAABQkEgAAgAYAAA03a1f1c0', 64, 14, 'pair', 7, '{"unsolved": 4, "disagreement": 0, "easy": 2, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-17', 'd259f75db583cb8f6f44503c481bb3f0', 'ARAQCQwAECIAAMEABJIBgABCEECIIgAQQBIACBAI1IgAAFBlAQAAc1b4d86f', 66, 42, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-18', '415fd82664326bd9dfa8434f1aa74962', 'ARAQBAMAFABAAFQAAQWBQKQAQSCGQCAEEAEAEAAFABCqhAgICQAAf8e1e8b8', 81, 63, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-19', 'de89c8228c96d486f5b4051baa658405', 'ARAQCAYAEgIIQQEAIBSCA4AAgJAhCABIZAGhJAAggoABAASAQAAAe3775314', 73, 15, 'pair', 3, '{"unsolved": 1, "disagreement": 0, "easy": 1, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-20', '54092f987f9141fbeebca39e89043b87', 'ARAQCwhAaAAACCBZJAYAQZAAEgCDJAAAglIEgAhIAADAAAQBCAAA50716163', 80, 31, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-21', 'b7eb721ca8cec36f9050776137710f69', 'ARAQAgIAmIQMggCEIYAAIAABSRCBIQEKUACEAEBECgIAggAABAAA66fe1455', 70, 20, 'pair', 1, '{"unsolved": 0, "disagreement": 0, "easy": 0, "opening": 0, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-22', '14d0b9af5f50893bf229e84eb76118bd', 'ARAQCAQcYAArwYBgAAAWRUAAAAEAABGCACEIgAIgjIAAAAAiBAAA7fcf3ede', 66, 59, 'pair', 4, '{"unsolved": 1, "disagreement": 0, "easy": 0, "opening": 2, "bbbv": 0, "repeat": 0}');
INSERT INTO public.dailies VALUES ('2026-12-26', 'a353a56e55b0139e1a9c12665ffd1eab', 'ARAQCQcACgCEArAAQAEAiAAAklABAAQABAQBSBiE0BgIQASBEQAAc2a9cf31', 65, 46, 'pair', 17, '{"unsolved": 7, "disagreement": 0, "easy": 5, "opening": 3, "bbbv": 1, "repeat": 0}');


INSERT INTO public.entries VALUES (1, 'beginner-ng', '2026-W52', 'Zoë 💣', 3900, 15, '933062e11c8e3e34c104f553e977ad02703b1187c94e001ba7603712ddfcec2e');


INSERT INTO public.heartbeats VALUES ('scheduler', 'scheduler', 1798189753.215943, 1798189753.215943, NULL);
INSERT INTO public.heartbeats VALUES ('vm', 'worker', 1798189750.06764, 1798189753.4182127, 'stock_pool');


INSERT INTO public.pool VALUES (3, 'beginner-ng', 'AQkJBQNAAQAgKAAIAQCkAAAA93de453a', '{"width":9,"height":9,"mines":10,"rows":[".*.......","......*..","........*",".......*.","*........",".......*.",".........","*........","*.*..*..."],"start":{"row":5,"col":3},"bbbv":15,"opening":48,"grade":"pair","code":"AQkJBQNAAQAgKAAIAQCkAAAA93de453a"}');
INSERT INTO public.pool VALUES (5, 'intermediate-ng', 'ARAQAg0MoBAQEABAIAKQBAAiIAEQAlAACECAEAtWgwFAQAKAAAAA445f9034', '{"width":16,"height":16,"mines":40,"rows":["....**..*.*.....","...*.......*....","...*............",".*........*.....","......*.*..*....",".....*..........","..*...*...*.....",".......*...*....","......*..*.*....","............*...",".*......*.......","...*........*.**",".*.*.**.*.....**",".......*.*......",".*............*.","*..............."],"start":{"row":2,"col":13},"bbbv":60,"opening":42,"grade":"pair","code":"ARAQAg0MoBAQEABAIAKQBAAiIAEQAlAACECAEAtWgwFAQAKAAAAA445f9034"}');
INSERT INTO public.pool VALUES (6, 'intermediate-ng', 'ARAQCwcBkQABgILAAIiACeAMAAAEiDAhIEAEwABAAAAEBAABlgAA5f017927', '{"width":16,"height":16,"mines":40,"rows":[".......**..*...*","...............*","*.......*.....*.","**..............","*...*...*.......","....*..****.....","....**..........",".............*..","*...*.....**....","..*....*..*.....",".*...........*..","**..............",".*..............",".............*..",".....*..........",".......**..*.**."],"start":{"row":11,"col":7},"bbbv":40,"opening":67,"grade":"pair","code":"ARAQCwcBkQABgILAAIiACeAMAAAEiDAhIEAEwABAAAAEBAABlgAA5f017927"}');
INSERT INTO public.pool VALUES (8, 'expert-ng', 'AR4QBBGBEJVwQUADgBABUEDIRGIAGBIDhCwSJASACJIAACgACQFAAAlQAIcSIgCAACSUhcEGBoQkAQSAJAMNAAEA62ad0085', '{"width":30,"height":16,"mines":99,"rows":["*......*...*....*..*.*.*.***..","...*.....*.*............***...",".......*...........*.*.*.....*","......**..*....*...*...**...*.","...........**......*..*.......","***....*....*.**.....*..*...*.",".*.......*..*...........*...*.",".*..*...................*.*...","............*..*.......*.*....","..............*..*.*.*........","....*....***...*..*...*...*...","......*.................*..*..","*..*.*..*....*.***.....*.....*","*......**.*....*....*..*......","...*.....*..*.........*..*....","....**....**.*...............*"],"start":{"row":4,"col":17},"bbbv":176,"opening":38,"grade":"pair","code":"AR4QBBGBEJVwQUADgBABUEDIRGIAGBIDhCwSJASACJIAACgACQFAAAlQAIcSIgCAACSUhcEGBoQkAQSAJAMNAAEA62ad0085"}');
INSERT INTO public.pool VALUES (9, 'expert-ng', 'AR4QCAVAgIAQQIKFCgijAIAhBE0UMIEAQRoMUAAEADhAcDxAAhACAIoLJKIhACAEMQEwwFBBIiCAIgBACyEKIAIA4ba35c2d', '{"width":30,"height":16,"mines":99,"rows":[".*......*.......*..........*..","...*......*.....*.*....*.*....","*.*.....*...*.*...**........*.","........*....*.....*...*..**.*","...*.*....**....*......*......","...*.....*...**.*.....**...*.*",".................*............","***....*.......***......****..",".*............*....*..........","*.........*...*.*.....*.**..*.",".*..*.*...*...*....*..........","*..........*....**...*.......*","..**....**.......*.*.....*....",".*..*...*...*.....*.........*.","..*..........*..........*.**..","*....*....*.*...*...........*."],"start":{"row":8,"col":5},"bbbv":169,"opening":19,"grade":"pair","code":"AR4QCAVAgIAQQIKFCgijAIAhBE0UMIEAQRoMUAAEADhAcDxAAhACAIoLJKIhACAEMQEwwFBBIiCAIgBACyEKIAIA4ba35c2d"}');
INSERT INTO public.pool VALUES (11, 'beginner-hard', 'AQkJBAVAIoiAAAgAoACAAAAA15f0bae8', '{"width":9,"height":9,"mines":10,"rows":[".*.......",".*...*.*.","..*...*..",".........","........*",".........","..*.*....",".........","*........"],"start":{"row":4,"col":5},"bbbv":14,"opening":53,"grade":"deep","code":"AQkJBAVAIoiAAAgAoACAAAAA15f0bae8"}');
INSERT INTO public.pool VALUES (12, 'beginner-hard', 'AQkJBQMAgAkEAAAgCYYAAAAA4d17a761', '{"width":9,"height":9,"mines":10,"rows":["........*",".........","..*..*...","..*......",".........",".....*...","......*..","**....**.","........."],"start":{"row":5,"col":3},"bbbv":14,"opening":44,"grade":"deep","code":"AQkJBQMAgAkEAAAgCYYAAAAA4d17a761"}');
INSERT INTO public.pool VALUES (14, 'intermediate-hard', 'ARAQBQnKAAQGAAKAIhAAAACEAjHAjAhoAgAZIAhEgGDAAAAAAAAAc9f49ff7', '{"width":16,"height":16,"mines":40,"rows":["**..*.*.........",".....*.......**.","..............*.","*.........*...*.","...*............","................","*....*........*.","..**...***......","*...**......*...",".**.*.........*.","...........**..*","..*.........*...",".*...*..*.......",".**.....**......","................","................"],"start":{"row":5,"col":9},"bbbv":71,"opening":64,"grade":"deep","code":"ARAQBQnKAAQGAAKAIhAAAACEAjHAjAhoAgAZIAhEgGDAAAAAAAAAc9f49ff7"}');
INSERT INTO public.pool VALUES (15, 'intermediate-hard', 'ARAQBwxQIAAFAKC0QEECISkIQAQBAAEAAGTAgQQBAKAARQEAAAAA4e6864f2', '{"width":16,"height":16,"mines":40,"rows":[".*.*......*.....",".............*.*","........*.*.....","*.**.*...*......",".*.....*......*.","..*....*..*.*..*","....*....*......",".....*.........*","...............*","................",".**..*..**......","*......*.....*..",".......*........","*.*.............",".*...*.*.......*","................"],"start":{"row":7,"col":12},"bbbv":80,"opening":73,"grade":"deep","code":"ARAQBwxQIAAFAKC0QEECISkIQAQBAAEAAGTAgQQBAKAARQEAAAAA4e6864f2"}');
INSERT INTO public.pool VALUES (17, 'expert-hard', 'AR4QCRPEGgCAKIBEYAVgwRMASggMAAAAAmAAIGABDoSENlCPAwURICADaIEAEABAPBgAocAAQBAgACQKKIUIQRAA43eab8dd', '{"width":30,"height":16,"mines":99,"rows":["**...*.....**.*.........*.....","....*.*...*........*...*...**.",".........*.*.**.....**.....*..",".*..**.........*..*.*.....*...","....**........................","........*..**...............*.",".....**............*....***.*.","...*..*....*....**.**..*.*....","*...****......**.....*.*...*..",".*..*.......*...........**.**.","*...*......*...........*......",".......*........****.....**...","........*.*....***............","...*.........*......*.........","......*..*......*.*...*.*...*.","...*.*....*....*.....*...*...."],"start":{"row":9,"col":19},"bbbv":177,"opening":15,"grade":"deep","code":"AR4QCRPEGgCAKIBEYAVgwRMASggMAAAAAmAAIGABDoSENlCPAwURICADaIEAEABAPBgAocAAQBAgACQKKIUIQRAA43eab8dd"}');
INSERT INTO public.pool VALUES (18, 'expert-hard', 'AR4QBBIiTAGBJQAgaAQPFyQpAiAgAACIIFABECANYGAHAKUIGggIJQgAAsAgQMlDBQCAiKBBAjBEIFggIQBAIAAA7ba9ec6d', '{"width":30,"height":16,"mines":99,"rows":["..*...*..*..**.........**.....",".*..*..*.*..........*......**.","*........*......****...*.***..","*..*....*.*..*......*...*.....","..*.....................*...*.","....*......*.*...........*...*","......*.........**.*.**......*","*..........***........*.*..*.*","....*......**.*.....*.......*.","....*..*.*....*...............","..*.**........*......*......**","..*..*.*....**.....*.*........","*.......*...*...*.*......*....",".*......*...**.....*...*....*.",".....*.**.....*.......*....*..",".......*........*............."],"start":{"row":4,"col":18},"bbbv":185,"opening":18,"grade":"deep","code":"AR4QBBIiTAGBJQAgaAQPFyQpAiAgAACIIFABECANYGAHAKUIGggIJQgAAsAgQMlDBQCAiKBBAjBEIFggIQBAIAAA7ba9ec6d"}');
INSERT INTO public.pool VALUES (19, 'beginner-ng', 'AQkJBQZggKIgEAAAAgBAAAAAb2afa04e', '{"width":9,"height":9,"mines":10,"rows":[".**.....*",".......*.","*...*...*","........*",".........",".........","........*",".........",".*......."],"start":{"row":5,"col":6},"bbbv":9,"opening":57,"grade":"single","code":"AQkJBQZggKIgEAAAAgBAAAAAb2afa04e"}');
INSERT INTO public.pool VALUES (20, 'beginner-ng', 'AQkJAgQhAABAAogAIhgAAAAA16283898', '{"width":9,"height":9,"mines":10,"rows":["..*....*.",".........",".......*.",".........","..*.*...*",".........","....*...*","....**...","........."],"start":{"row":2,"col":4},"bbbv":13,"opening":45,"grade":"single","code":"AQkJAgQhAABAAogAIhgAAAAA16283898"}');
INSERT INTO public.pool VALUES (21, 'intermediate-ng', 'ARAQCggAAAQUaAABlBDIASIAhIAGEKBAIBIBKAAEEAoAAARgBAAAebba7d47', '{"width":16,"height":16,"mines":40,"rows":["................",".....*.....*.*..",".**.*...........",".......**..*.*..","...*....**..*...",".......*..*...*.","........*....*..","*............**.","...*....*.*.....",".*........*.....","...*..*........*","..*.*...........",".....*.....*....","....*.*.........",".............*..",".**..........*.."],"start":{"row":10,"col":8},"bbbv":63,"opening":41,"grade":"pair","code":"ARAQCggAAAQUaAABlBDIASIAhIAGEKBAIBIBKAAEEAoAAARgBAAAebba7d47"}');
INSERT INTO public.pool VALUES (22, 'expert-ng', 'AR4QBRYAMIBAGmBIIoAgILQBLGoKIVAYgBAAAIA0AaAKgFEAAgCYIEcQIoRAAwySBgIwEWgABAFSAAFQSALAKAIA62970016', '{"width":30,"height":16,"mines":99,"rows":["..........**....*........*....",".....**.*..**......*..*.....*.","..*.*.........*.......*.....*.","**.*.........*..*.**...**.*.*.","....*.*...*....*.*.*.......**.","..*..........*................","....*.........**.*.........**.","*.........*.*.*........*.*...*","..............*.........*..**.","....*......*...***...*......*.","..*.*....*...*............**..","..**..*..*..*......**.......*.","..**.......*...*.**.*.........",".......*.........*.*.*..*.....","...........*.*.*.....*..*.....","....*.**........*.*.........*."],"start":{"row":5,"col":22},"bbbv":196,"opening":44,"grade":"pair","code":"AR4QBRYAMIBAGmBIIoAgILQBLGoKIVAYgBAAAIA0AaAKgFEAAgCYIEcQIoRAAwySBgIwEWgABAFSAAFQSALAKAIA62970016"}');
INSERT INTO public.pool VALUES (23, 'beginner-hard', 'AQkJBgIAABICEQAACAoMAAAA2860f2a7', '{"width":9,"height":9,"mines":10,"rows":[".........",".........",".*..*....","...*....*","...*.....",".........","......*..",".....*.*.","....**..."],"start":{"row":6,"col":2},"bbbv":12,"opening":25,"grade":"deep","code":"AQkJBgIAABICEQAACAoMAAAA2860f2a7"}');
INSERT INTO public.pool VALUES (24, 'intermediate-hard', 'ARAQDQ1IAMAQAUAgAAJEqABKAQSCAKoAFwAAaAwhABAAEAAAEQAA28c35424', '{"width":16,"height":16,"mines":40,"rows":[".*..*...........","**.........*....",".......*.*......","..*.............","......*..*...*..","*.*.*...........",".*..*.*........*",".....*..*.....*.","........*.*.*.*.","...........*.***","................",".**.*.......**..","..*....*........","...*............","...*............","...........*...*"],"start":{"row":13,"col":13},"bbbv":47,"opening":92,"grade":"deep","code":"ARAQDQ1IAMAQAUAgAAJEqABKAQSCAKoAFwAAaAwhABAAEAAAEQAA28c35424"}');
INSERT INTO public.pool VALUES (25, 'expert-hard', 'AR4QAxsBQBBwAAJJDMIALDIMCxAooJAA1GAJAHAQBARQkQgGGjANBIRACBQlQQARAQABEAURAAEQBBDooAAKgCIAf1df878c', '{"width":30,"height":16,"mines":99,"rows":[".......*.*.........*.....***..","................*..*..*..*....","**..**....*...........*.**....","**..*.....**......*.**...*....","..*.*...*.*.....*..*..........","..**.*.*...**.........*..*....",".....***.......*.........*....","...*...*.*....*..*...*....*...",".....**....**.*...**........**",".*.....*..*....*...*..........","*......*.*....*..*.*.*.....*..",".........*...*.......*........",".......*...*.........*.*...*..",".*...............*...*........",".*.....*....***.*...*.*.......","..........*.*.*.........*...*."],"start":{"row":3,"col":27},"bbbv":164,"opening":29,"grade":"deep","code":"AR4QAxsBQBBwAAJJDMIALDIMCxAooJAA1GAJAHAQBARQkQgGGjANBIRACBQlQQARAQABEAURAAEQBBDooAAKgCIAf1df878c"}');


INSERT INTO public.secrets VALUES ('secret', 'iix2NC2XffSGvZN1lKZnqR0w1OTTbXYqqGB2XUd0aBI');


INSERT INTO public.spent_tickets VALUES ('acd240dd1e68471fb10668ad666bfcb0', 1798794551.968, 1);


SELECT pg_catalog.setval('public.entries_id_seq', 1, true);


SELECT pg_catalog.setval('public.pool_id_seq', 25, true);


ALTER TABLE ONLY public.alarms
    ADD CONSTRAINT alarms_pkey PRIMARY KEY (kind, subject);


ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


ALTER TABLE ONLY public.counters
    ADD CONSTRAINT counters_pkey PRIMARY KEY (name, label, minute);


ALTER TABLE ONLY public.dailies
    ADD CONSTRAINT dailies_pkey PRIMARY KEY (day);


ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.heartbeats
    ADD CONSTRAINT heartbeats_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.pool
    ADD CONSTRAINT pool_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.spent_tickets
    ADD CONSTRAINT spent_tickets_pkey PRIMARY KEY (signature);


CREATE UNIQUE INDEX dailies_never_repeat ON public.dailies USING btree (fingerprint);


CREATE INDEX entries_fastest_first ON public.entries USING btree (mode, week, ms, id);


CREATE INDEX pool_by_mode ON public.pool USING btree (mode, id);


CREATE INDEX spent_tickets_by_expiry ON public.spent_tickets USING btree (expires_at);


