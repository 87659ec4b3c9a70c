import "../../components/common/theme.css";
import { OptionsPage } from "../../components/pages/OptionsPage";
import { message } from "../../lib/platform/i18n";
import { mount } from "../../lib/ui/mount";

mount(<OptionsPage />, message("settings"));
