// Someone who returns by an open link stays the same worker, and so meets no screen twice.
import { forgetDrafts, keep, recall } from "./storage.js";

const token = document.querySelector("[data-browser]")?.dataset.browser;
if (token) keep("browser", token);

const field = document.querySelector("input[name=browser]");
if (field) field.value = recall("browser") ?? "";

if (document.querySelector("[data-withdrawn]")) forgetDrafts();
