import "../../components/common/theme.css";
import { WelcomePage } from "../../components/pages/WelcomePage";
import { message } from "../../lib/platform/i18n";
import { mount } from "../../lib/ui/mount";

mount(<WelcomePage />, message("welcome"));
